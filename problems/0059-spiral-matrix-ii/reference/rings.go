func generateMatrix(n int) [][]int {
	matrix := make([][]int, n)
	for row := range matrix {
		matrix[row] = make([]int, n)
	}
	first := 1
	for low, high := 0, n-1; low < high; low, high = low+1, high-1 {
		side := high - low // Each side leaves its last corner to the next.
		for step := range side {
			matrix[low][low+step] = first + step
			matrix[low+step][high] = first + side + step
			matrix[high][high-step] = first + 2*side + step
			matrix[high-step][low] = first + 3*side + step
		}
		first += 4 * side
	}
	if n%2 == 1 {
		matrix[n/2][n/2] = first
	}
	return matrix
}
