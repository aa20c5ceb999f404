func validPalindrome(s string) bool {
	for left, right := 0, len(s)-1; left < right; left, right = left+1, right-1 {
		if s[left] != s[right] { // One of these two has to go.
			return isPalindrome(s[left+1:right+1]) || isPalindrome(s[left:right])
		}
	}
	return true
}

func isPalindrome(s string) bool {
	for i := range len(s) / 2 {
		if s[i] != s[len(s)-1-i] {
			return false
		}
	}
	return true
}
