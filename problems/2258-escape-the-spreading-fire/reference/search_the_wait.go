var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func maximumMinutes(grid [][]int) int {
	burns := burningTimes(grid)
	safe, fatal := -1, len(grid)*len(grid[0]) // By then, the fire has gone wherever it can.
	if escapes(grid, burns, fatal) {
		return 1_000_000_000
	}
	for fatal-safe > 1 {
		if wait := (safe + fatal) / 2; escapes(grid, burns, wait) {
			safe = wait
		} else {
			fatal = wait
		}
	}
	return safe
}

func burningTimes(grid [][]int) [][]int {
	rows, cols := len(grid), len(grid[0])
	burns := make([][]int, rows)
	for row := range burns {
		burns[row] = slices.Repeat([]int{math.MaxInt}, cols)
	}
	var queue [][2]int
	for row := range rows {
		for col := range cols {
			if grid[row][col] == 1 {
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
			if grid[r][c] == 0 && burns[r][c] == math.MaxInt {
				burns[r][c] = burns[row][col] + 1
				queue = append(queue, [2]int{r, c})
			}
		}
	}
	return burns
}

func escapes(grid, burns [][]int, wait int) bool {
	rows, cols := len(grid), len(grid[0])
	seen := make([][]bool, rows)
	for row := range seen {
		seen[row] = make([]bool, cols)
	}
	seen[0][0] = true
	queue := [][3]int{{0, 0, wait}}
	for len(queue) > 0 {
		row, col, minute := queue[0][0], queue[0][1], queue[0][2]
		queue = queue[1:]
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			if r == rows-1 && c == cols-1 {
				return minute+1 <= burns[r][c] // A tie is allowed only here.
			}
			if grid[r][c] == 0 && !seen[r][c] && minute+1 < burns[r][c] {
				seen[r][c] = true
				queue = append(queue, [3]int{r, c, minute + 1})
			}
		}
	}
	return false
}
