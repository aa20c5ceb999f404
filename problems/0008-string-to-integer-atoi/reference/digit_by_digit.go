func myAtoi(s string) int {
	s = strings.TrimLeft(s, " ")
	sign, value := 1, 0
	if s != "" && (s[0] == '+' || s[0] == '-') {
		if s[0] == '-' {
			sign = -1
		}
		s = s[1:]
	}
	for _, digit := range s {
		if digit < '0' || digit > '9' {
			break
		}
		// Clamping at each step keeps the value from overflowing.
		value = max(math.MinInt32, min(math.MaxInt32, value*10+sign*int(digit-'0')))
	}
	return value
}
