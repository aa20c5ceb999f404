func longestCommonPrefix(strs []string) string {
	first := strs[0]
	for column := range len(first) {
		for _, other := range strs {
			if column == len(other) || other[column] != first[column] {
				return first[:column]
			}
		}
	}
	return first
}
