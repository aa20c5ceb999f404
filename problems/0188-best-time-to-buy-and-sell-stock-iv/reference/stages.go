func maxProfit(k int, prices []int) int {
	// sold[0] stays 0: it is the balance before any trade.
	holding, sold := make([]int, k+1), make([]int, k+1)
	for trade := range holding {
		holding[trade] = -prices[0]
	}
	for _, price := range prices {
		for trade := 1; trade <= k; trade++ {
			holding[trade] = max(holding[trade], sold[trade-1]-price)
			sold[trade] = max(sold[trade], holding[trade]+price)
		}
	}
	return sold[k]
}
