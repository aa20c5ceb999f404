func spiralOrder(matrix [][]int) []int {
	top, bottom, left, right := 0, len(matrix)-1, 0, len(matrix[0])-1
	var values []int
	for top <= bottom && left <= right {
		values = append(values, matrix[top][left:right+1]...)
		for r := top + 1; r <= bottom; r++ {
			values = append(values, matrix[r][right])
		}
		if top < bottom && left < right { // A single row or column has no way back.
			for c := right - 1; c >= left; c-- {
				values = append(values, matrix[bottom][c])
			}
			for r := bottom - 1; r > top; r-- {
				values = append(values, matrix[r][left])
			}
		}
		top, bottom, left, right = top+1, bottom-1, left+1, right-1
	}
	return values
}
