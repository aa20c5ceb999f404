func countComponents(n int, edges [][]int) int {
	parent := make([]int, n)
	for node := range parent {
		parent[node] = node
	}
	find := func(node int) int {
		for parent[node] != node {
			parent[node] = parent[parent[node]] // Shorten the path for next time.
			node = parent[node]
		}
		return node
	}
	components := n
	for _, edge := range edges {
		if first, second := find(edge[0]), find(edge[1]); first != second {
			parent[first] = second
			components--
		}
	}
	return components
}
