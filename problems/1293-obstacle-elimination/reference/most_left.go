var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func shortestPath(grid [][]int, k int) int {
	rows, cols := len(grid), len(grid[0])
	mostLeft := make([][]int, rows)
	for row := range mostLeft {
		mostLeft[row] = slices.Repeat([]int{-1}, cols)
	}
	mostLeft[0][0] = k
	queue := [][4]int{{0, 0, k, 0}}
	for len(queue) > 0 {
		row, col, left, steps := queue[0][0], queue[0][1], queue[0][2], queue[0][3]
		queue = queue[1:]
		if row == rows-1 && col == cols-1 {
			return steps
		}
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			// A later arrival is of use only with more removals left.
			if after := left - grid[r][c]; after > mostLeft[r][c] {
				mostLeft[r][c] = after
				queue = append(queue, [4]int{r, c, after, steps + 1})
			}
		}
	}
	return -1
}
