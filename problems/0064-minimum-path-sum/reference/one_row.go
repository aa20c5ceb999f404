func minPathSum(grid [][]int) int {
	// The only way in from outside the grid is down into the first cell.
	best := make([]int, len(grid[0]))
	for c := 1; c < len(best); c++ {
		best[c] = math.MaxInt
	}
	for _, row := range grid {
		fromLeft := math.MaxInt
		for c, number := range row {
			best[c] = min(best[c], fromLeft) + number
			fromLeft = best[c]
		}
	}
	return best[len(best)-1]
}
