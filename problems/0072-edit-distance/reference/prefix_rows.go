func minDistance(word1 string, word2 string) int {
	m, n := len(word1), len(word2)
	above, row := make([]int, n+1), make([]int, n+1)
	for j := range above {
		above[j] = j
	}
	for i := 1; i <= m; i++ {
		row[0] = i
		for j := 1; j <= n; j++ {
			if word1[i-1] == word2[j-1] {
				row[j] = above[j-1]
			} else {
				// The three choices are to change, remove or add a letter.
				row[j] = 1 + min(above[j-1], above[j], row[j-1])
			}
		}
		above, row = row, above
	}
	return above[n]
}
