func totalNQueens(n int) int {
	columns, falling, rising := make([]bool, n), make([]bool, 2*n), make([]bool, 2*n)
	var count func(row int) int
	count = func(row int) int {
		if row == n {
			return 1
		}
		total := 0
		for column := 0; column < n; column++ {
			// Each of these is constant along a diagonal. Adding n keeps the index positive.
			down, up := row-column+n, row+column
			if !(columns[column] || falling[down] || rising[up]) {
				columns[column], falling[down], rising[up] = true, true, true
				total += count(row + 1)
				columns[column], falling[down], rising[up] = false, false, false
			}
		}
		return total
	}
	return count(0)
}
