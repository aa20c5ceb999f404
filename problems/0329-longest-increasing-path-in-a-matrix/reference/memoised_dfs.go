func longestIncreasingPath(matrix [][]int) int {
	rows, columns := len(matrix), len(matrix[0])
	// A real length is at least 1, so 0 means not known yet.
	lengths := make([][]int, rows)
	for r := range lengths {
		lengths[r] = make([]int, columns)
	}
	var longest func(r, c int) int
	longest = func(r, c int) int {
		if lengths[r][c] == 0 {
			onward := 0
			for _, step := range [4][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				y, x := r+step[0], c+step[1]
				if y >= 0 && y < rows && x >= 0 && x < columns && matrix[y][x] > matrix[r][c] {
					onward = max(onward, longest(y, x))
				}
			}
			lengths[r][c] = onward + 1
		}
		return lengths[r][c]
	}
	best := 0
	for r := range matrix {
		for c := range matrix[r] {
			best = max(best, longest(r, c))
		}
	}
	return best
}
