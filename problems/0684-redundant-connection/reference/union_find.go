func findRedundantConnection(edges [][]int) []int {
	parent := make([]int, len(edges)+1) // The nodes are numbered from 1.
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
	for _, edge := range edges {
		first, second := find(edge[0]), find(edge[1])
		if first == second {
			return edge
		}
		parent[first] = second
	}
	return nil
}
