func firstUniqChar(s string) int {
	var counts [26]int
	for _, letter := range s {
		counts[letter-'a']++
	}
	// In the string's order, so the first is found first.
	return strings.IndexFunc(s, func(letter rune) bool { return counts[letter-'a'] == 1 })
}
