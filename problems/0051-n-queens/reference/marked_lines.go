func solveNQueens(n int) [][]string {
	boards := [][]string{}
	rows := []string{}
	columns, falling, rising := make([]bool, n), make([]bool, 2*n), make([]bool, 2*n)
	var place func(row int)
	place = func(row int) {
		if row == n {
			boards = append(boards, slices.Clone(rows))
			return
		}
		for column := 0; column < n; column++ {
			// Each of these is constant along a diagonal. Adding n keeps the index positive.
			down, up := row-column+n, row+column
			if columns[column] || falling[down] || rising[up] {
				continue
			}
			columns[column], falling[down], rising[up] = true, true, true
			rows = append(rows, strings.Repeat(".", column)+"Q"+strings.Repeat(".", n-1-column))
			place(row + 1)
			rows = rows[:row]
			columns[column], falling[down], rising[up] = false, false, false
		}
	}
	place(0)
	return boards
}
