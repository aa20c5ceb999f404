func isPalindrome(s string) bool {
	counts := func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }
	left, right := 0, len(s)-1
	for left < right {
		first, last := rune(s[left]), rune(s[right])
		// Each turn moves by one step, so the loop's own test keeps both pointers in range.
		switch {
		case !counts(first):
			left++
		case !counts(last):
			right--
		case unicode.ToLower(first) != unicode.ToLower(last):
			return false
		default:
			left++
			right--
		}
	}
	return true
}
