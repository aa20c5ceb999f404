func rotate(matrix [][]int) {
	slices.Reverse(matrix)
	for r := range matrix {
		for c := range r { // Only below the diagonal, or each pair is swapped twice.
			matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
		}
	}
}
