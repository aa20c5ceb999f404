func shortestPathBinaryMatrix(grid [][]int) int {
	n := len(grid)
	if grid[0][0] == 1 {
		return -1
	}
	grid[0][0] = 1
	queue := [][3]int{{0, 0, 1}}
	for len(queue) > 0 {
		row, col, length := queue[0][0], queue[0][1], queue[0][2]
		queue = queue[1:]
		if row == n-1 && col == n-1 {
			return length
		}
		for r := max(row-1, 0); r <= min(row+1, n-1); r++ {
			for c := max(col-1, 0); c <= min(col+1, n-1); c++ {
				if grid[r][c] == 0 {
					grid[r][c] = 1 // Block it now, so that it is queued only once.
					queue = append(queue, [3]int{r, c, length + 1})
				}
			}
		}
	}
	return -1
}
