func lengthOfLastWord(s string) int {
	end := len(s) - 1
	for s[end] == ' ' { // There is a word, so this stops.
		end--
	}
	start := end
	for start >= 0 && s[start] != ' ' {
		start--
	}
	return end - start
}
