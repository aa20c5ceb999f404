var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func numIslands(grid [][]byte) int {
	rows, cols := len(grid), len(grid[0])
	islands := 0
	for top := range rows {
		for left := range cols {
			if grid[top][left] != '1' {
				continue
			}
			islands++
			grid[top][left] = '0'
			stack := [][2]int{{top, left}}
			for len(stack) > 0 {
				row, col := stack[len(stack)-1][0], stack[len(stack)-1][1]
				stack = stack[:len(stack)-1]
				for _, d := range directions {
					r, c := row+d[0], col+d[1]
					if r < 0 || r >= rows || c < 0 || c >= cols {
						continue
					}
					if grid[r][c] == '1' {
						grid[r][c] = '0' // Sink it now, so that it is pushed only once.
						stack = append(stack, [2]int{r, c})
					}
				}
			}
		}
	}
	return islands
}
