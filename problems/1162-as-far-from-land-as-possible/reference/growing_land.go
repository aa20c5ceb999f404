var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func maxDistance(grid [][]int) int {
	rows, cols := len(grid), len(grid[0])
	var queue [][3]int
	for row := range rows {
		for col := range cols {
			if grid[row][col] == 1 {
				queue = append(queue, [3]int{row, col, 0})
			}
		}
	}
	furthest := -1
	for len(queue) > 0 {
		row, col, distance := queue[0][0], queue[0][1], queue[0][2]
		queue = queue[1:]
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			if grid[r][c] == 0 {
				grid[r][c] = 1
				furthest = distance + 1 // Distances never fall, so the last is the largest.
				queue = append(queue, [3]int{r, c, furthest})
			}
		}
	}
	return furthest
}
