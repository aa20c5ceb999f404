func palindromePairs(words []string) [][]int {
	mirrored := map[string]int{}
	for i, word := range words {
		letters := []byte(word)
		slices.Reverse(letters)
		mirrored[string(letters)] = i
	}
	var pairs [][]int
	for i, word := range words {
		for cut := range len(word) + 1 {
			left, right := word[:cut], word[cut:]
			if after, ok := mirrored[left]; ok && after != i && isPalindrome(right) {
				pairs = append(pairs, []int{i, after})
			}
			// With an empty left part, the other word finds this pair.
			if before, ok := mirrored[right]; ok && cut > 0 && isPalindrome(left) {
				pairs = append(pairs, []int{before, i})
			}
		}
	}
	return pairs
}

func isPalindrome(part string) bool {
	for i := range len(part) / 2 {
		if part[i] != part[len(part)-1-i] {
			return false
		}
	}
	return true
}
