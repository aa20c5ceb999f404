func longestPalindrome(s string) int {
	unpaired, length := map[rune]bool{}, 0
	for _, letter := range s {
		if unpaired[letter] {
			delete(unpaired, letter)
			length += 2
		} else {
			unpaired[letter] = true
		}
	}
	return length + min(1, len(unpaired)) // One spare letter fits in the middle.
}
