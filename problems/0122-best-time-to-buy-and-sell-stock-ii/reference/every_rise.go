func maxProfit(prices []int) int {
	profit := 0
	for day := 1; day < len(prices); day++ {
		// Hold the share only when it rises.
		profit += max(prices[day]-prices[day-1], 0)
	}
	return profit
}
