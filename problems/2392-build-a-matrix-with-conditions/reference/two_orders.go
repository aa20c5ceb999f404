func buildMatrix(k int, rowConditions [][]int, colConditions [][]int) [][]int {
	rows, cols := ordered(k, rowConditions), ordered(k, colConditions)
	if len(rows) < k || len(cols) < k {
		return nil
	}
	matrix := make([][]int, k)
	for row, number := range rows {
		matrix[row] = make([]int, k)
		matrix[row][slices.Index(cols, number)] = number
	}
	return matrix
}

// ordered gives a topological order. It is short if there is a cycle.
func ordered(k int, conditions [][]int) []int {
	later, inDegree := make([][]int, k+1), make([]int, k+1)
	for _, pair := range conditions {
		later[pair[0]] = append(later[pair[0]], pair[1])
		inDegree[pair[1]]++
	}
	var order []int
	for number := 1; number <= k; number++ {
		if inDegree[number] == 0 {
			order = append(order, number)
		}
	}
	for at := 0; at < len(order); at++ {
		for _, other := range later[order[at]] {
			if inDegree[other]--; inDegree[other] == 0 {
				order = append(order, other)
			}
		}
	}
	return order
}
