func minExtraChar(s string, dictionary []string) int {
	words := map[string]bool{}
	for _, word := range dictionary {
		words[word] = true
	}
	extra := make([]int, len(s)+1) // extra[i] is the answer for s[i:].
	for start := len(s) - 1; start >= 0; start-- {
		extra[start] = 1 + extra[start+1]
		for end := start + 1; end <= len(s); end++ {
			if words[s[start:end]] {
				extra[start] = min(extra[start], extra[end])
			}
		}
	}
	return extra[0]
}
