func longestPalindrome(s string) string {
	longest := ""
	// An even centre is a character, and an odd centre is the gap after one.
	for centre := 0; centre < 2*len(s)-1; centre++ {
		left, right := centre/2, (centre+1)/2
		for left >= 0 && right < len(s) && s[left] == s[right] {
			left--
			right++
		}
		// Both pointers have gone one step past the palindrome.
		if right-left-1 > len(longest) {
			longest = s[left+1 : right]
		}
	}
	return longest
}
