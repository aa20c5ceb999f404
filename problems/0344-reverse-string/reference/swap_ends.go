func reverseString(s []byte) {
	// Past the middle, each pair would be swapped back.
	for left, right := 0, len(s)-1; left < right; left, right = left+1, right-1 {
		s[left], s[right] = s[right], s[left]
	}
}
