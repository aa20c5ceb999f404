func mergeAlternately(word1 string, word2 string) string {
	var merged strings.Builder
	for at := range max(len(word1), len(word2)) {
		if at < len(word1) {
			merged.WriteByte(word1[at])
		}
		if at < len(word2) {
			merged.WriteByte(word2[at])
		}
	}
	return merged.String()
}
