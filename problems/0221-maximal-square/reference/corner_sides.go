func maximalSquare(matrix [][]byte) int {
	// Column c is stored at c + 1, so the first column has a 0 on its left.
	above := make([]int, len(matrix[0])+1)
	largest := 0
	for _, row := range matrix {
		here := make([]int, len(above))
		for c, cell := range row {
			if cell == '1' {
				here[c+1] = 1 + min(here[c], above[c+1], above[c])
				largest = max(largest, here[c+1])
			}
		}
		above = here
	}
	return largest * largest
}
