var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func shortestDistance(grid [][]int) int {
	rows, cols := len(grid), len(grid[0])
	total := make([][]int, rows)
	for row := range total {
		total[row] = make([]int, cols)
	}
	arrivals := make([][]int, rows)
	for row := range arrivals {
		arrivals[row] = make([]int, cols)
	}
	searched := 0
	for top := range rows {
		for left := range cols {
			if grid[top][left] != 1 {
				continue
			}
			queue := [][3]int{{top, left, 0}}
			for len(queue) > 0 {
				row, col, steps := queue[0][0], queue[0][1], queue[0][2]
				queue = queue[1:]
				for _, d := range directions {
					r, c := row+d[0], col+d[1]
					if r < 0 || r >= rows || c < 0 || c >= cols {
						continue
					}
					// Every earlier search has been here, and this one has not.
					if grid[r][c] == 0 && arrivals[r][c] == searched {
						arrivals[r][c]++
						total[r][c] += steps + 1
						queue = append(queue, [3]int{r, c, steps + 1})
					}
				}
			}
			searched++
		}
	}
	best := -1
	for row := range rows {
		for col := range cols {
			if arrivals[row][col] == searched && (best < 0 || total[row][col] < best) {
				best = total[row][col]
			}
		}
	}
	return best
}
