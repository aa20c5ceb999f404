func countGroups(n int, edges [][]int) int {
	parent := make([]int, n)
	for node := range parent {
		parent[node] = node
	}
	find := func(node int) int {
		for parent[node] != node {
			parent[node] = parent[parent[node]] // Halve the path for next time.
			node = parent[node]
		}
		return node
	}
	groups := n
	for _, edge := range edges {
		if rootA, rootB := find(edge[0]), find(edge[1]); rootA != rootB {
			parent[rootB] = rootA // Link the roots, and not the nodes.
			groups--
		}
	}
	return groups
}
