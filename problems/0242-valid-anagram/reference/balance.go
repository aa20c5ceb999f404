func isAnagram(s string, t string) bool {
	if len(s) != len(t) {
		return false
	}
	// How many more of each letter s has than t.
	var counts [26]int
	for i := range len(s) {
		counts[s[i]-'a']++
		counts[t[i]-'a']--
	}
	return counts == [26]int{}
}
