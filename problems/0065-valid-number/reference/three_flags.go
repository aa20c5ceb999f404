func isNumber(s string) bool {
	var digit, point, exponent bool
	for i, c := range s {
		switch {
		case unicode.IsDigit(c):
			digit = true
		case (c == '+' || c == '-') && (i == 0 || s[i-1] == 'e' || s[i-1] == 'E'):
		case c == '.' && !point && !exponent:
			point = true
		case (c == 'e' || c == 'E') && digit && !exponent:
			exponent, digit = true, false // The exponent needs a digit of its own.
		default:
			return false
		}
	}
	return digit
}
