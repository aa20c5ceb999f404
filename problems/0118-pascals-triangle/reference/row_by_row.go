func generate(numRows int) [][]int {
	triangle := make([][]int, numRows)
	for r := range triangle {
		triangle[r] = slices.Repeat([]int{1}, r+1)
		for col := 1; col < r; col++ { // The two ends stay 1.
			triangle[r][col] = triangle[r-1][col-1] + triangle[r-1][col]
		}
	}
	return triangle
}
