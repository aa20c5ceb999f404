var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func shortestBridge(grid [][]int) int {
	rows, cols := len(grid), len(grid[0])
	var stack [][2]int
	for row := range rows {
		for col := range cols {
			if grid[row][col] == 1 && len(stack) == 0 {
				grid[row][col] = 2 // A 2 marks a cell as visited.
				stack = append(stack, [2]int{row, col})
			}
		}
	}
	var queue [][3]int
	for len(stack) > 0 {
		row, col := stack[len(stack)-1][0], stack[len(stack)-1][1]
		stack = stack[:len(stack)-1]
		queue = append(queue, [3]int{row, col, 0}) // The bridge may start anywhere on the island.
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			if grid[r][c] == 1 {
				grid[r][c] = 2
				stack = append(stack, [2]int{r, c})
			}
		}
	}

	for len(queue) > 0 {
		row, col, filled := queue[0][0], queue[0][1], queue[0][2]
		queue = queue[1:]
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			if grid[r][c] == 1 {
				return filled
			}
			if grid[r][c] == 0 {
				grid[r][c] = 2
				queue = append(queue, [3]int{r, c, filled + 1})
			}
		}
	}
	return -1
}
