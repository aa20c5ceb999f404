func maxVowels(s string, k int) int {
	isVowel := func(letter byte) bool { return strings.IndexByte("aeiou", letter) >= 0 }
	count, best := 0, 0
	for end := range len(s) {
		if isVowel(s[end]) {
			count++
		}
		if end >= k && isVowel(s[end-k]) {
			count-- // That letter has just left the window.
		}
		best = max(best, count)
	}
	return best
}
