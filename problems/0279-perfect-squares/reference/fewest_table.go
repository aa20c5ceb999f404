func numSquares(n int) int {
	fewest := make([]int, n+1)
	for total := 1; total <= n; total++ {
		fewest[total] = total // All ones.
		for root := 1; root*root <= total; root++ {
			fewest[total] = min(fewest[total], 1+fewest[total-root*root])
		}
	}
	return fewest[n]
}
