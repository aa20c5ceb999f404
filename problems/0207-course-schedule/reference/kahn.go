func canFinish(numCourses int, prerequisites [][]int) bool {
	unlocks := make([][]int, numCourses)
	inDegree := make([]int, numCourses) // How many courses each still waits for.
	for _, pair := range prerequisites {
		unlocks[pair[1]] = append(unlocks[pair[1]], pair[0])
		inDegree[pair[0]]++
	}

	var ready []int
	for course, count := range inDegree {
		if count == 0 {
			ready = append(ready, course)
		}
	}
	taken := 0
	for len(ready) > 0 {
		course := ready[0]
		ready = ready[1:]
		taken++
		for _, later := range unlocks[course] {
			inDegree[later]--
			if inDegree[later] == 0 {
				ready = append(ready, later)
			}
		}
	}
	return taken == numCourses // A course on a cycle never becomes ready.
}
