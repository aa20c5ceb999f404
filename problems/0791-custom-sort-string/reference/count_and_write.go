func customSortString(order string, s string) string {
	var counts [26]int
	for _, letter := range s {
		counts[letter-'a']++
	}
	var result []rune
	for _, letter := range order + s { // Going through s afterwards writes whatever is left.
		for ; counts[letter-'a'] > 0; counts[letter-'a']-- {
			result = append(result, letter)
		}
	}
	return string(result)
}
