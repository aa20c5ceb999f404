func islandPerimeter(grid [][]int) int {
	shore := 0
	for row := range grid {
		for col, cell := range grid[row] {
			if cell == 0 {
				continue
			}
			shore += 4
			// A shared side is lost by both of its cells.
			if row > 0 && grid[row-1][col] == 1 {
				shore -= 2
			}
			if col > 0 && grid[row][col-1] == 1 {
				shore -= 2
			}
		}
	}
	return shore
}
