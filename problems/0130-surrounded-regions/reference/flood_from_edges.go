var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func solve(board [][]byte) {
	rows, cols := len(board), len(board[0])
	var stack [][2]int
	for row := range rows {
		stack = append(stack, [2]int{row, 0}, [2]int{row, cols - 1})
	}
	for col := range cols {
		stack = append(stack, [2]int{0, col}, [2]int{rows - 1, col})
	}
	for len(stack) > 0 {
		row, col := stack[len(stack)-1][0], stack[len(stack)-1][1]
		stack = stack[:len(stack)-1]
		if board[row][col] != 'O' {
			continue
		}
		board[row][col] = 'S' // Safe, and so not visited again.
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			stack = append(stack, [2]int{r, c})
		}
	}
	for row := range rows {
		for col := range cols {
			if board[row][col] == 'S' {
				board[row][col] = 'O'
			} else {
				board[row][col] = 'X'
			}
		}
	}
}
