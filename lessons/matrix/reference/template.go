func diagonalSums(grid [][]int) []int {
	sums := make([]int, len(grid)+len(grid[0])-1)
	for row, cells := range grid {
		for column, cell := range cells {
			sums[row+column] += cell // One diagonal has one such sum.
		}
	}
	return sums
}
