func closeStrings(word1 string, word2 string) bool {
	var first, second [26]int
	for _, letter := range word1 {
		first[letter-'a']++
	}
	for _, letter := range word2 {
		second[letter-'a']++
	}
	// No move brings in a new letter.
	for i := range 26 {
		if (first[i] == 0) != (second[i] == 0) {
			return false
		}
	}
	// Exchanges can hand the counts out among the letters in any way.
	slices.Sort(first[:])
	slices.Sort(second[:])
	return first == second
}
