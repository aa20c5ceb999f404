func minWindow(s string, t string) string {
	var needed [128]int // Negative for a letter that the window has to spare.
	for _, letter := range t {
		needed[letter]++
	}
	missing, start, best := len(t), 0, ""
	for end, letter := range s {
		if needed[letter] > 0 {
			missing--
		}
		needed[letter]--
		for missing == 0 {
			if best == "" || end-start+1 < len(best) {
				best = s[start : end+1]
			}
			needed[s[start]]++
			if needed[s[start]] > 0 {
				missing++
			}
			start++
		}
	}
	return best
}
