var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func latestDayToCross(row int, col int, cells [][]int) int {
	floodsOn := make([][]int, row)
	for r := range floodsOn {
		floodsOn[r] = make([]int, col)
	}
	for i, cell := range cells {
		floodsOn[cell[0]-1][cell[1]-1] = i + 1
	}
	possible, impossible := 0, len(cells) // All land, and all water.
	for impossible-possible > 1 {
		if day := (possible + impossible) / 2; canCross(floodsOn, day) {
			possible = day
		} else {
			impossible = day
		}
	}
	return possible
}

func canCross(floodsOn [][]int, day int) bool {
	rows, cols := len(floodsOn), len(floodsOn[0])
	seen := make([][]bool, rows)
	for row := range seen {
		seen[row] = make([]bool, cols)
	}
	var queue [][2]int
	for col := range cols {
		if floodsOn[0][col] > day {
			seen[0][col] = true
			queue = append(queue, [2]int{0, col})
		}
	}
	for len(queue) > 0 {
		row, col := queue[0][0], queue[0][1]
		queue = queue[1:]
		if row == rows-1 {
			return true
		}
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			if !seen[r][c] && floodsOn[r][c] > day {
				seen[r][c] = true
				queue = append(queue, [2]int{r, c})
			}
		}
	}
	return false
}
