func maxProfit(prices []int) int {
	lowest := prices[0] // The best price to have bought at so far.
	best := 0
	for _, price := range prices {
		lowest = min(lowest, price)
		best = max(best, price-lowest)
	}
	return best
}
