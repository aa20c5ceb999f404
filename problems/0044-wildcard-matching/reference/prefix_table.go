func isMatch(s string, p string) bool {
	matches := make([]bool, len(s)+1) // Whether the pattern so far matches s[:i].
	matches[0] = true
	for _, symbol := range []byte(p) {
		if symbol == '*' {
			for i := range len(s) {
				matches[i+1] = matches[i+1] || matches[i]
			}
			continue
		}
		for i := len(s); i > 0; i-- { // Downwards, so that it reads the old row.
			matches[i] = matches[i-1] && (symbol == '?' || symbol == s[i-1])
		}
		matches[0] = false
	}
	return matches[len(s)]
}
