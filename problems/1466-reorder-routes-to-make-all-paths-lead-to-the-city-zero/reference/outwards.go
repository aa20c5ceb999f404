func minReorder(n int, connections [][]int) int {
	type road struct{ to, cost int }
	roads := make([][]road, n)
	for _, pair := range connections {
		// If we walk a road forwards, it points away from 0, and costs 1.
		roads[pair[0]] = append(roads[pair[0]], road{pair[1], 1})
		roads[pair[1]] = append(roads[pair[1]], road{pair[0], 0})
	}

	turned := 0
	stack := [][2]int{{0, -1}}
	for len(stack) > 0 {
		city, parent := stack[len(stack)-1][0], stack[len(stack)-1][1]
		stack = stack[:len(stack)-1]
		for _, next := range roads[city] {
			if next.to != parent {
				turned += next.cost
				stack = append(stack, [2]int{next.to, city})
			}
		}
	}
	return turned
}
