func maxAreaOfIsland(grid [][]int) int {
	rows, cols := len(grid), len(grid[0])
	var sink func(row, col int) int
	sink = func(row, col int) int {
		if row < 0 || row >= rows || col < 0 || col >= cols || grid[row][col] == 0 {
			return 0
		}
		grid[row][col] = 0 // First, or a neighbour would count this cell again.
		return 1 + sink(row+1, col) + sink(row-1, col) + sink(row, col+1) + sink(row, col-1)
	}
	largest := 0
	for row := range rows {
		for col := range cols {
			largest = max(largest, sink(row, col))
		}
	}
	return largest
}
