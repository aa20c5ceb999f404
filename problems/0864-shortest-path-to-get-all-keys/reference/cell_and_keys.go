var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func shortestPathAllKeys(grid []string) int {
	rows, cols := len(grid), len(grid[0])
	allKeys := 0
	seen := make([][64]bool, rows*cols)
	var queue [][4]int
	for row, line := range grid {
		for col, cell := range line {
			if cell == '@' {
				queue = append(queue, [4]int{row, col, 0, 0})
			}
			if cell >= 'a' && cell <= 'f' {
				allKeys |= 1 << (cell - 'a')
			}
		}
	}
	for len(queue) > 0 {
		row, col, keys, steps := queue[0][0], queue[0][1], queue[0][2], queue[0][3]
		queue = queue[1:]
		if keys == allKeys {
			return steps
		}
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			cell, held := grid[r][c], keys
			if cell == '#' || (cell >= 'A' && cell <= 'F' && keys&(1<<(cell-'A')) == 0) {
				continue
			}
			if cell >= 'a' && cell <= 'f' {
				held |= 1 << (cell - 'a')
			}
			// With other keys, a cell is a new state.
			if !seen[r*cols+c][held] {
				seen[r*cols+c][held] = true
				queue = append(queue, [4]int{r, c, held, steps + 1})
			}
		}
	}
	return -1
}
