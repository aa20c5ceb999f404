func integerBreak(n int) int {
	best := make([]int, n+1) // The greatest product of at least two parts.
	for total := 2; total <= n; total++ {
		for first := 1; first < total; first++ {
			rest := total - first
			best[total] = max(best[total], first*max(rest, best[rest]))
		}
	}
	return best[n]
}
