var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func pacificAtlantic(heights [][]int) [][]int {
	rows, cols := len(heights), len(heights[0])
	pacific, atlantic := drainsTo(heights, 0, 0), drainsTo(heights, rows-1, cols-1)
	var both [][]int
	for row := range rows {
		for col := range cols {
			if pacific[row][col] && atlantic[row][col] {
				both = append(both, []int{row, col})
			}
		}
	}
	return both
}

func drainsTo(heights [][]int, coastRow, coastCol int) [][]bool {
	rows, cols := len(heights), len(heights[0])
	reached := make([][]bool, rows)
	for row := range reached {
		reached[row] = make([]bool, cols)
	}
	var stack [][2]int
	for row := range rows {
		for col := range cols {
			if row == coastRow || col == coastCol {
				reached[row][col] = true
				stack = append(stack, [2]int{row, col})
			}
		}
	}
	for len(stack) > 0 {
		row, col := stack[len(stack)-1][0], stack[len(stack)-1][1]
		stack = stack[:len(stack)-1]
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			// We go against the flow, so a step may not go down.
			if !reached[r][c] && heights[r][c] >= heights[row][col] {
				reached[r][c] = true
				stack = append(stack, [2]int{r, c})
			}
		}
	}
	return reached
}
