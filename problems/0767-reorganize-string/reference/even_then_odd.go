func reorganizeString(s string) string {
	counts := make([]int, 26)
	for _, letter := range s {
		counts[letter-'a']++
	}
	commonest := slices.Index(counts, slices.Max(counts))
	if counts[commonest] > (len(s)+1)/2 {
		return ""
	}
	result, place := make([]byte, len(s)), 0
	// The commonest goes first. The order of the others does not matter.
	for i := range 26 {
		letter := (commonest + i) % 26
		for range counts[letter] {
			if place >= len(s) {
				place = 1
			}
			result[place] = byte('a' + letter)
			place += 2
		}
	}
	return string(result)
}
