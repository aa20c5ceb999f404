func findOrder(numCourses int, prerequisites [][]int) []int {
	unlocks := make([][]int, numCourses)
	inDegree := make([]int, numCourses) // How many courses each still waits for.
	for _, pair := range prerequisites {
		unlocks[pair[1]] = append(unlocks[pair[1]], pair[0])
		inDegree[pair[0]]++
	}

	var order []int
	for course, count := range inDegree {
		if count == 0 {
			order = append(order, course)
		}
	}
	// The order is its own queue.
	for head := 0; head < len(order); head++ {
		for _, later := range unlocks[order[head]] {
			inDegree[later]--
			if inDegree[later] == 0 {
				order = append(order, later)
			}
		}
	}
	if len(order) < numCourses {
		return []int{}
	}
	return order
}
