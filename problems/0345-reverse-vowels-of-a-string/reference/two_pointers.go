func reverseVowels(s string) string {
	isVowel := func(letter byte) bool { return strings.IndexByte("aeiouAEIOU", letter) >= 0 }
	letters := []byte(s) // A string cannot be changed.
	left, right := 0, len(letters)-1
	for left < right {
		switch {
		case !isVowel(letters[left]):
			left++
		case !isVowel(letters[right]):
			right--
		default:
			letters[left], letters[right] = letters[right], letters[left]
			left, right = left+1, right-1
		}
	}
	return string(letters)
}
