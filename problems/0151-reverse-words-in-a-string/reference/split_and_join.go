func reverseWords(s string) string {
	words := strings.Fields(s) // It never gives an empty word.
	slices.Reverse(words)
	return strings.Join(words, " ")
}
