var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func orangesRotting(grid [][]int) int {
	rows, cols := len(grid), len(grid[0])
	var queue [][2]int
	fresh, minutes := 0, 0
	for row := range rows {
		for col := range cols {
			if grid[row][col] == 1 {
				fresh++
			}
			if grid[row][col] == 2 {
				queue = append(queue, [2]int{row, col})
			}
		}
	}
	// Testing fresh avoids a last minute in which nothing rots.
	for fresh > 0 && len(queue) > 0 {
		minutes++
		for range len(queue) {
			row, col := queue[0][0], queue[0][1]
			queue = queue[1:]
			for _, d := range directions {
				r, c := row+d[0], col+d[1]
				if r < 0 || r >= rows || c < 0 || c >= cols {
					continue
				}
				if grid[r][c] == 1 {
					grid[r][c] = 2
					fresh--
					queue = append(queue, [2]int{r, c})
				}
			}
		}
	}
	if fresh > 0 {
		return -1
	}
	return minutes
}
