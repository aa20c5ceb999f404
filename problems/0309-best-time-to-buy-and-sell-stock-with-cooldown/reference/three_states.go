func maxProfit(prices []int) int {
	holding, sold, free := -prices[0], 0, 0
	for _, price := range prices {
		// A purchase starts from free, which a sale reaches only a day later.
		holding, sold, free = max(holding, free-price), holding+price, max(free, sold)
	}
	return max(sold, free)
}
