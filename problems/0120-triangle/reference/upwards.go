func minimumTotal(triangle [][]int) int {
	// The zeros stand for an imaginary row below the last.
	best := make([]int, len(triangle)+1)
	for r := len(triangle) - 1; r >= 0; r-- {
		for at, number := range triangle[r] {
			best[at] = number + min(best[at], best[at+1])
		}
	}
	return best[0]
}
