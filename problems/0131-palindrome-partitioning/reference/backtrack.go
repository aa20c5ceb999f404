func partition(s string) [][]string {
	found := [][]string{}
	pieces := []string{}
	var cut func(start int)
	cut = func(start int) {
		if start == len(s) {
			found = append(found, slices.Clone(pieces))
		}
		// Try every end: a longer piece can be a palindrome when a shorter one is not.
		for end := start + 1; end <= len(s); end++ {
			if piece := s[start:end]; isPalindrome(piece) {
				pieces = append(pieces, piece)
				cut(end)
				pieces = pieces[:len(pieces)-1]
			}
		}
	}
	cut(0)
	return found
}

func isPalindrome(piece string) bool {
	for left, right := 0, len(piece)-1; left < right; left, right = left+1, right-1 {
		if piece[left] != piece[right] {
			return false
		}
	}
	return true
}
