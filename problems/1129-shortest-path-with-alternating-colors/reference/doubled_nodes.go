func shortestAlternatingPaths(n int, redEdges [][]int, blueEdges [][]int) []int {
	onward := make([][2][]int, n) // For each node, its red edges and then its blue ones.
	for colour, edges := range [][][]int{redEdges, blueEdges} {
		for _, edge := range edges {
			onward[edge[0]][colour] = append(onward[edge[0]][colour], edge[1])
		}
	}

	answer := slices.Repeat([]int{-1}, n)
	seen := make([][2]bool, n)
	seen[0] = [2]bool{true, true}
	queue := [][3]int{{0, 0, 0}, {0, 1, 0}} // The first edge may have either colour.
	for len(queue) > 0 {
		node, colour, steps := queue[0][0], queue[0][1], queue[0][2]
		queue = queue[1:]
		if answer[node] < 0 {
			answer[node] = steps
		}
		for _, other := range onward[node][colour] {
			if !seen[other][1-colour] {
				seen[other][1-colour] = true
				queue = append(queue, [3]int{other, 1 - colour, steps + 1})
			}
		}
	}
	return answer
}
