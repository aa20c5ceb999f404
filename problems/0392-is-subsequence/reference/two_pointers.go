func isSubsequence(s string, t string) bool {
	matched := 0
	for at := range len(t) {
		// The earliest copy leaves the most of t for the letters still to come.
		if matched < len(s) && t[at] == s[matched] {
			matched++
		}
	}
	return matched == len(s)
}
