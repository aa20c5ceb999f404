func transpose(matrix [][]int) [][]int {
	result := make([][]int, len(matrix[0])) // The shape is turned too.
	for col := range result {
		result[col] = make([]int, len(matrix))
		for row := range matrix {
			result[col][row] = matrix[row][col]
		}
	}
	return result
}
