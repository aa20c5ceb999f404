func backspaceCompare(s string, t string) bool {
	i, j := survivor(s), survivor(t)
	for i >= 0 && j >= 0 && s[i] == t[j] {
		i, j = survivor(s[:i]), survivor(t[:j])
	}
	return i < 0 && j < 0
}

// survivor is the last index whose letter is not erased, or -1.
func survivor(text string) int {
	owed := 0
	for at := len(text) - 1; at >= 0; at-- {
		if text[at] == '#' {
			owed++
		} else if owed--; owed < 0 {
			return at
		}
	}
	return -1
}
