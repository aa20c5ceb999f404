func isValid(s string) bool {
	// The top is the only closer that may come next.
	expected := []rune{}
	for _, bracket := range s {
		switch bracket {
		case '(':
			expected = append(expected, ')')
		case '[':
			expected = append(expected, ']')
		case '{':
			expected = append(expected, '}')
		default:
			if len(expected) == 0 || expected[len(expected)-1] != bracket {
				return false
			}
			expected = expected[:len(expected)-1]
		}
	}
	return len(expected) == 0
}
