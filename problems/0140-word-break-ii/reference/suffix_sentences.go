func wordBreak(s string, wordDict []string) []string {
	memo := map[string][]string{}
	// sentences gives every sentence that a suffix can be cut into.
	var sentences func(suffix string) []string
	sentences = func(suffix string) []string {
		if found, ok := memo[suffix]; ok {
			return found
		}
		var found []string
		for _, word := range wordDict {
			if word == suffix {
				found = append(found, word)
			} else if after, ok := strings.CutPrefix(suffix, word); ok {
				for _, rest := range sentences(after) {
					found = append(found, word+" "+rest)
				}
			}
		}
		memo[suffix] = found
		return found
	}
	return sentences(s)
}
