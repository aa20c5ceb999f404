func longestCommonSubsequence(text1 string, text2 string) int {
	n := len(text2)
	above, row := make([]int, n+1), make([]int, n+1)
	for _, letter := range text1 {
		for at, other := range text2 {
			if letter == other {
				// A match extends the diagonal entry, which uses neither of these two letters.
				row[at+1] = above[at] + 1
			} else {
				row[at+1] = max(above[at+1], row[at])
			}
		}
		above, row = row, above
	}
	return above[n]
}
