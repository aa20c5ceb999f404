func findCriticalAndPseudoCriticalEdges(n int, edges [][]int) [][]int {
	order := make([]int, len(edges))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return edges[a][2] - edges[b][2] })
	best := total(n, edges, order)
	var critical, pseudo []int
	for at, index := range order {
		others := slices.Concat(order[:at], order[at+1:])
		if total(n, edges, others) > best {
			critical = append(critical, index)
		} else if total(n, edges, slices.Insert(others, 0, index)) == best {
			pseudo = append(pseudo, index)
		}
	}
	return [][]int{critical, pseudo}
}

// total is the weight of the tree that Kruskal's method builds from these edges, in this order.
func total(n int, edges [][]int, indices []int) int {
	parent := make([]int, n)
	for node := range parent {
		parent[node] = node
	}
	find := func(node int) int {
		for parent[node] != node {
			parent[node] = parent[parent[node]]
			node = parent[node]
		}
		return node
	}
	weight, groups := 0, n
	for _, i := range indices {
		if a, b := find(edges[i][0]), find(edges[i][1]); a != b {
			parent[a] = b
			weight += edges[i][2]
			groups--
		}
	}
	if groups > 1 {
		return math.MaxInt
	}
	return weight
}
