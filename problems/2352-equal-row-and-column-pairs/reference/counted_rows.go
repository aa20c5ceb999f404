func equalPairs(grid [][]int) int {
	// A slice cannot be a key, so the key is the row as text.
	rows := map[string]int{}
	for _, row := range grid {
		rows[fmt.Sprint(row)]++
	}
	pairs := 0
	column := make([]int, len(grid))
	for c := range grid {
		for r, row := range grid {
			column[r] = row[c]
		}
		pairs += rows[fmt.Sprint(column)]
	}
	return pairs
}
