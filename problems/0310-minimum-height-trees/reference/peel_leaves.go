func findMinHeightTrees(n int, edges [][]int) []int {
	neighbours, degree := make([][]int, n), make([]int, n)
	for _, edge := range edges {
		a, b := edge[0], edge[1]
		neighbours[a], neighbours[b] = append(neighbours[a], b), append(neighbours[b], a)
	}
	var leaves []int
	for node, others := range neighbours {
		if degree[node] = len(others); degree[node] <= 1 {
			leaves = append(leaves, node)
		}
	}
	for remaining := n; remaining > 2; { // A tree has one centre or two.
		remaining -= len(leaves)
		var inner []int
		for _, leaf := range leaves {
			for _, other := range neighbours[leaf] {
				if degree[other]--; degree[other] == 1 {
					inner = append(inner, other)
				}
			}
		}
		leaves = inner
	}
	return leaves
}
