func strStr(haystack string, needle string) int {
	border := make([]int, len(needle))
	// How much of the needle matches after one more letter.
	advance := func(matched int, letter byte) int {
		for matched > 0 && needle[matched] != letter {
			matched = border[matched-1]
		}
		if needle[matched] == letter {
			matched++
		}
		return matched
	}
	for at := 1; at < len(needle); at++ {
		border[at] = advance(border[at-1], needle[at])
	}
	matched := 0
	for end := range len(haystack) {
		matched = advance(matched, haystack[end])
		if matched == len(needle) {
			return end + 1 - matched
		}
	}
	return -1
}
