type NumMatrix struct {
	sums [][]int // sums[r][c] is the total of the first r rows and the first c columns.
}

func Constructor(matrix [][]int) NumMatrix {
	sums := make([][]int, len(matrix)+1)
	for r := range sums {
		sums[r] = make([]int, len(matrix[0])+1)
	}
	for r, row := range matrix {
		for c, value := range row {
			sums[r+1][c+1] = value + sums[r][c+1] + sums[r+1][c] - sums[r][c]
		}
	}
	return NumMatrix{sums}
}

func (m *NumMatrix) SumRegion(row1 int, col1 int, row2 int, col2 int) int {
	return m.sums[row2+1][col2+1] - m.sums[row1][col2+1] - m.sums[row2+1][col1] + m.sums[row1][col1]
}
