func maxProfit(prices []int) int {
	bought, sold, boughtAgain, soldAgain := -prices[0], 0, -prices[0], 0
	for _, price := range prices {
		bought = max(bought, -price)
		sold = max(sold, bought+price)
		// The second purchase starts from the profit of the first trade.
		boughtAgain = max(boughtAgain, sold-price)
		soldAgain = max(soldAgain, boughtAgain+price)
	}
	return soldAgain
}
