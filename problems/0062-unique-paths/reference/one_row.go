func uniquePaths(m int, n int) int {
	routes := make([]int, n)
	routes[0] = 1
	for row := 0; row < m; row++ {
		// Each entry still holds the count from above, and its left neighbour is already new.
		for column := 1; column < n; column++ {
			routes[column] += routes[column-1]
		}
	}
	return routes[n-1]
}
