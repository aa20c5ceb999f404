func lengthOfLongestSubstring(s string) int {
	window := map[byte]bool{}
	start, best := 0, 0
	for _, character := range []byte(s) {
		// Shrink until the earlier copy has left.
		for window[character] {
			delete(window, s[start])
			start++
		}
		window[character] = true
		best = max(best, len(window))
	}
	return best
}
