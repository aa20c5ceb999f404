func letterCombinations(digits string) []string {
	keys := []string{"abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"}
	found := []string{}
	word := []rune{}
	var spell func(index int)
	spell = func(index int) {
		if index == len(digits) {
			found = append(found, string(word))
			return
		}
		for _, letter := range keys[digits[index]-'2'] {
			word = append(word, letter)
			spell(index + 1)
			// Free this position for the key's next letter.
			word = word[:index]
		}
	}
	spell(0)
	return found
}
