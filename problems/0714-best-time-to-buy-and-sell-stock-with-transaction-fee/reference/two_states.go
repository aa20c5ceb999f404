func maxProfit(prices []int, fee int) int {
	free, holding := 0, -prices[0]
	for _, price := range prices {
		// The fee is paid once for each trade, at the sale.
		free, holding = max(free, holding+price-fee), max(holding, free-price)
	}
	return free
}
