func validTree(n int, edges [][]int) bool {
	if len(edges) != n-1 {
		return false
	}
	neighbours := make([][]int, n)
	for _, edge := range edges {
		a, b := edge[0], edge[1]
		neighbours[a] = append(neighbours[a], b)
		neighbours[b] = append(neighbours[b], a)
	}
	seen, stack := map[int]bool{0: true}, []int{0}
	for len(stack) > 0 {
		node := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, other := range neighbours[node] {
			if !seen[other] {
				seen[other] = true
				stack = append(stack, other)
			}
		}
	}
	return len(seen) == n // With n - 1 edges, being connected rules out a cycle.
}
