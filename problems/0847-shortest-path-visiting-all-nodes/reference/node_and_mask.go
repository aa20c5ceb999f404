func shortestPathLength(graph [][]int) int {
	n := len(graph)
	seen := make([][]bool, n)
	var queue [][3]int
	for node := range n {
		seen[node] = make([]bool, 1<<n)
		seen[node][1<<node] = true
		queue = append(queue, [3]int{node, 1 << node, 0})
	}
	for len(queue) > 0 {
		node, covered, steps := queue[0][0], queue[0][1], queue[0][2]
		queue = queue[1:]
		if covered == (1<<n)-1 {
			return steps
		}
		for _, other := range graph[node] {
			// A node may be visited again, but not a state.
			if mask := covered | (1 << other); !seen[other][mask] {
				seen[other][mask] = true
				queue = append(queue, [3]int{other, mask, steps + 1})
			}
		}
	}
	return -1
}
