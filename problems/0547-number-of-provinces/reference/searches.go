func findCircleNum(isConnected [][]int) int {
	seen := make([]bool, len(isConnected))
	provinces := 0
	for first := range seen {
		if seen[first] {
			continue
		}
		provinces++ // No earlier search reached this city.
		seen[first] = true
		stack := []int{first}
		for len(stack) > 0 {
			city := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for other, road := range isConnected[city] {
				if road == 1 && !seen[other] {
					seen[other] = true
					stack = append(stack, other)
				}
			}
		}
	}
	return provinces
}
