func isAlienSorted(words []string, order string) bool {
	var rank [26]int
	for place, letter := range order {
		rank[letter-'a'] = place
	}
	return slices.IsSortedFunc(words, func(first, second string) int {
		for i := range min(len(first), len(second)) {
			if first[i] != second[i] {
				return rank[first[i]-'a'] - rank[second[i]-'a']
			}
		}
		return len(first) - len(second) // One is a prefix of the other.
	})
}
