func getFood(grid [][]byte) int {
	var frontier [][2]int
	for r, row := range grid {
		if c := slices.Index(row, '*'); c >= 0 {
			frontier = append(frontier, [2]int{r, c})
		}
	}
	for steps := 1; len(frontier) > 0; steps++ {
		var reached [][2]int
		for _, cell := range frontier {
			for _, move := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				r, c := cell[0]+move[0], cell[1]+move[1]
				switch {
				case r < 0 || r == len(grid) || c < 0 || c == len(grid[0]):
				case grid[r][c] == '#':
					return steps
				case grid[r][c] == 'O':
					grid[r][c] = 'X' // Marked now, so that it is queued only once.
					reached = append(reached, [2]int{r, c})
				}
			}
		}
		frontier = reached
	}
	return -1
}
