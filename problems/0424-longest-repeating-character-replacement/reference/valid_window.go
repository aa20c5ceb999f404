func characterReplacement(s string, k int) int {
	counts := make([]int, 26)
	start, best := 0, 0
	for end, letter := range s {
		counts[letter-'A']++
		// Everything but the most common letter must be changed.
		for end-start+1-slices.Max(counts) > k {
			counts[s[start]-'A']--
			start++
		}
		best = max(best, end-start+1)
	}
	return best
}
