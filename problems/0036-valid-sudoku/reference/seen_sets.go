func isValidSudoku(board [][]byte) bool {
	// Nine flags serve as a set of digits.
	var rows, columns, boxes [9][9]bool
	for row, cells := range board {
		for column, cell := range cells {
			if cell == '.' {
				continue
			}
			// The boxes are numbered 0 to 8, in reading order.
			digit, box := cell-'1', row/3*3+column/3
			if rows[row][digit] || columns[column][digit] || boxes[box][digit] {
				return false
			}
			rows[row][digit], columns[column][digit], boxes[box][digit] = true, true, true
		}
	}
	return true
}
