func countSubstrings(s string) int {
	count := 0
	// An even centre is a letter, and an odd centre is the gap after one.
	for centre := 0; centre < 2*len(s)-1; centre++ {
		left, right := centre/2, (centre+1)/2
		for left >= 0 && right < len(s) && s[left] == s[right] {
			count++
			left--
			right++
		}
	}
	return count
}
