func groupAnagrams(strs []string) [][]string {
	// An array, unlike a slice, can be a key.
	groups := map[[26]int][]string{}
	for _, word := range strs {
		var counts [26]int
		for _, letter := range word {
			counts[letter-'a']++
		}
		groups[counts] = append(groups[counts], word)
	}
	answer := [][]string{}
	for _, group := range groups {
		answer = append(answer, group)
	}
	return answer
}
