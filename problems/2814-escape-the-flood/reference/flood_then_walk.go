var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func minimumSeconds(land [][]string) int {
	rows, cols := len(land), len(land[0])
	floods := floodTimes(land)
	seen := make([][]bool, rows)
	for row := range seen {
		seen[row] = make([]bool, cols)
	}
	var queue [][3]int
	for row := range rows {
		for col := range cols {
			if land[row][col] == "S" {
				seen[row][col] = true
				queue = append(queue, [3]int{row, col, 0})
			}
		}
	}
	for len(queue) > 0 {
		row, col, seconds := queue[0][0], queue[0][1], queue[0][2]
		queue = queue[1:]
		if land[row][col] == "D" {
			return seconds
		}
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			// A tie with the water drowns you.
			if land[r][c] != "X" && !seen[r][c] && seconds+1 < floods[r][c] {
				seen[r][c] = true
				queue = append(queue, [3]int{r, c, seconds + 1})
			}
		}
	}
	return -1
}

func floodTimes(land [][]string) [][]int {
	rows, cols := len(land), len(land[0])
	floods := make([][]int, rows)
	for row := range floods {
		floods[row] = slices.Repeat([]int{math.MaxInt}, cols)
	}
	var queue [][2]int
	for row := range rows {
		for col := range cols {
			if land[row][col] == "*" {
				floods[row][col] = 0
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
			if land[r][c] != "X" && land[r][c] != "D" && floods[r][c] == math.MaxInt {
				floods[r][c] = floods[row][col] + 1
				queue = append(queue, [2]int{r, c})
			}
		}
	}
	return floods
}
