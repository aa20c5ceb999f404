func generateParenthesis(n int) []string {
	found := []string{}
	text := []byte{}
	// `unused` openers may still be written, and `unclosed` ones wait for a closer.
	var extend func(unused, unclosed int)
	extend = func(unused, unclosed int) {
		if unused == 0 && unclosed == 0 {
			found = append(found, string(text))
		}
		if unused > 0 {
			text = append(text, '(')
			extend(unused-1, unclosed+1)
			text = text[:len(text)-1]
		}
		if unclosed > 0 {
			text = append(text, ')')
			extend(unused, unclosed-1)
			text = text[:len(text)-1]
		}
	}
	extend(n, 0)
	return found
}
