func exist(board [][]byte, word string) bool {
	rows, columns := len(board), len(board[0])
	var trace func(row, column, index int) bool
	trace = func(row, column, index int) bool {
		if row < 0 || row >= rows || column < 0 || column >= columns || board[row][column] != word[index] {
			return false
		}
		if index == len(word)-1 {
			return true
		}
		// No letter matches '#', so the path cannot come back to this cell.
		board[row][column] = '#'
		found := trace(row+1, column, index+1) || trace(row-1, column, index+1) ||
			trace(row, column+1, index+1) || trace(row, column-1, index+1)
		board[row][column] = word[index]
		return found
	}
	for row := range board {
		for column := range board[row] {
			if trace(row, column, 0) {
				return true
			}
		}
	}
	return false
}
