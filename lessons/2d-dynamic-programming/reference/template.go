func longestShared(a string, b string) int {
	// run[i][j] is the length of the longest substring that ends both a[:i] and b[:j].
	run := make([][]int, len(a)+1)
	for i := range run {
		run[i] = make([]int, len(b)+1)
	}
	best := 0
	for i := 1; i <= len(a); i++ {
		for j := 1; j <= len(b); j++ {
			if a[i-1] == b[j-1] {
				run[i][j] = run[i-1][j-1] + 1
				best = max(best, run[i][j])
			}
		}
	}
	return best
}
