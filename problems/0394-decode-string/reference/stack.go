func decodeString(s string) string {
	type saved struct {
		before []byte
		times  int
	}
	// For each open bracket, the text before it and its count.
	outer := []saved{}
	text, count := []byte{}, 0
	for _, symbol := range []byte(s) {
		switch {
		case symbol >= '0' && symbol <= '9':
			count = count*10 + int(symbol-'0')
		case symbol == '[':
			outer = append(outer, saved{text, count})
			text, count = nil, 0
		case symbol == ']':
			top := outer[len(outer)-1]
			outer = outer[:len(outer)-1]
			text = append(top.before, strings.Repeat(string(text), top.times)...)
		default:
			text = append(text, symbol)
		}
	}
	return string(text)
}
