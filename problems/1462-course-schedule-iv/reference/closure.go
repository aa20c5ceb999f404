func checkIfPrerequisite(numCourses int, prerequisites [][]int, queries [][]int) []bool {
	before := make([][]bool, numCourses)
	for a := range before {
		before[a] = make([]bool, numCourses)
	}
	for _, pair := range prerequisites {
		before[pair[0]][pair[1]] = true
	}
	for middle := range before { // This loop must be the outermost.
		for _, row := range before {
			for b := range row {
				row[b] = row[b] || row[middle] && before[middle][b]
			}
		}
	}
	answers := make([]bool, len(queries))
	for i, query := range queries {
		answers[i] = before[query[0]][query[1]]
	}
	return answers
}
