func gameOfLife(board [][]int) {
	rows, columns := len(board), len(board[0])
	for r := range rows {
		for c := range columns {
			neighbours := -board[r][c] // The block includes the cell itself.
			for i := max(r-1, 0); i < min(r+2, rows); i++ {
				for j := max(c-1, 0); j < min(c+2, columns); j++ {
					neighbours += board[i][j] & 1
				}
			}
			if neighbours == 3 || (neighbours == 2 && board[r][c] == 1) {
				board[r][c] |= 2 // The new state goes in the second bit.
			}
		}
	}
	for _, row := range board {
		for c := range row {
			row[c] >>= 1
		}
	}
}
