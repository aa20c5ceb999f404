func canConstruct(ransomNote string, magazine string) bool {
	var stock [26]int
	for _, letter := range magazine {
		stock[letter-'a']++
	}
	for _, letter := range ransomNote {
		stock[letter-'a']--
		// A negative count means that the note needs more copies than there are.
		if stock[letter-'a'] < 0 {
			return false
		}
	}
	return true
}
