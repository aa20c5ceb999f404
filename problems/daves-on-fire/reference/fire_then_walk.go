var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func escapeFromFire(grid [][]byte) int {
	rows, cols := len(grid), len(grid[0])
	burns := burningTimes(grid)
	seen := make([][]bool, rows)
	for row := range seen {
		seen[row] = make([]bool, cols)
	}
	var queue [][3]int
	for row := range rows {
		for col := range cols {
			if grid[row][col] == 'D' {
				seen[row][col] = true
				queue = append(queue, [3]int{row, col, 0})
			}
		}
	}
	for len(queue) > 0 {
		row, col, minutes := queue[0][0], queue[0][1], queue[0][2]
		queue = queue[1:]
		if grid[row][col] == 'E' {
			return minutes
		}
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			// A tie is a loss, at the exit too.
			if grid[r][c] != '#' && !seen[r][c] && minutes+1 < burns[r][c] {
				seen[r][c] = true
				queue = append(queue, [3]int{r, c, minutes + 1})
			}
		}
	}
	return -1
}

func burningTimes(grid [][]byte) [][]int {
	rows, cols := len(grid), len(grid[0])
	burns := make([][]int, rows)
	for row := range burns {
		burns[row] = slices.Repeat([]int{math.MaxInt}, cols)
	}
	var queue [][2]int
	for row := range rows {
		for col := range cols {
			if grid[row][col] == 'F' {
				burns[row][col] = 0
				queue = append(queue, [2]int{row, col})
			}
		}
	}
	for len(queue) > 0 {
		row, col := queue[0][0], queue[0][1]
		queue = queue[1:]
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			if grid[r][c] != '#' && burns[r][c] == math.MaxInt {
				burns[r][c] = burns[row][col] + 1
				queue = append(queue, [2]int{r, c})
			}
		}
	}
	return burns
}
