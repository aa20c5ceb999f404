func countOrderable(n int, edges [][]int) int {
	followers, inDegree := make([][]int, n), make([]int, n)
	for _, edge := range edges {
		followers[edge[0]] = append(followers[edge[0]], edge[1])
		inDegree[edge[1]]++
	}
	var order []int
	for node, degree := range inDegree {
		if degree == 0 {
			order = append(order, node)
		}
	}
	for i := 0; i < len(order); i++ {
		for _, follower := range followers[order[i]] {
			inDegree[follower]--
			if inDegree[follower] == 0 {
				order = append(order, follower)
			}
		}
	}
	return len(order) // Fewer than n means a cycle.
}
