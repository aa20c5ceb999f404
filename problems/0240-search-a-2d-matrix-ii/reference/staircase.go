func searchMatrix(matrix [][]int, target int) bool {
	for row, col := 0, len(matrix[0])-1; row < len(matrix) && col >= 0; {
		switch {
		case matrix[row][col] > target:
			col-- // The rest of this column is larger still.
		case matrix[row][col] < target:
			row++ // The rest of this row is smaller still.
		default:
			return true
		}
	}
	return false
}
