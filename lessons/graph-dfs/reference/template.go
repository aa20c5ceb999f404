func countReachable(n int, edges [][]int) int {
	neighbours := make([][]int, n)
	for _, edge := range edges {
		a, b := edge[0], edge[1]
		neighbours[a] = append(neighbours[a], b)
		neighbours[b] = append(neighbours[b], a)
	}
	seen := map[int]bool{}
	var visit func(node int)
	visit = func(node int) {
		seen[node] = true // Mark it before going on, or a cycle would never end.
		for _, other := range neighbours[node] {
			if !seen[other] {
				visit(other)
			}
		}
	}
	visit(0)
	return len(seen)
}
