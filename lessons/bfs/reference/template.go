func distances(grid [][]int) [][]int {
	rows, columns := len(grid), len(grid[0])
	steps := make([][]int, rows)
	for r := range steps {
		for range grid[r] {
			steps[r] = append(steps[r], -1)
		}
	}
	steps[0][0] = 0
	for queue := [][2]int{{0, 0}}; len(queue) > 0; queue = queue[1:] {
		row, column := queue[0][0], queue[0][1]
		for _, move := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			r, c := row+move[0], column+move[1]
			if r >= 0 && r < rows && c >= 0 && c < columns && grid[r][c] == 0 && steps[r][c] < 0 {
				steps[r][c] = steps[row][column] + 1 // Marked as it is added.
				queue = append(queue, [2]int{r, c})
			}
		}
	}
	return steps
}
