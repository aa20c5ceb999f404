func validWordAbbreviation(word string, abbr string) bool {
	i, length := 0, 0 // The number that is being read has not been added to i yet.
	for _, character := range abbr {
		if unicode.IsDigit(character) {
			if length = length*10 + int(character-'0'); length == 0 {
				return false // A leading zero.
			}
			continue
		}
		if i += length; i >= len(word) || rune(word[i]) != character {
			return false
		}
		i, length = i+1, 0
	}
	return i+length == len(word)
}
