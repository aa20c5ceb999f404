func uniquePathsWithObstacles(obstacleGrid [][]int) int {
	paths := make([]int, len(obstacleGrid[0]))
	paths[0] = 1
	for _, row := range obstacleGrid {
		for c, cell := range row {
			if cell == 1 {
				paths[c] = 0
			} else if c > 0 {
				// The entry already holds the paths from above.
				paths[c] += paths[c-1]
			}
		}
	}
	return paths[len(paths)-1]
}
