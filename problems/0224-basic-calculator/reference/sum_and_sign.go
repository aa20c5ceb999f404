func calculate(s string) int {
	// For each open bracket, the total before it and the sign in front of it.
	outer := [][2]int{}
	total, sign, number := 0, 1, 0
	for _, symbol := range s {
		switch {
		case unicode.IsDigit(symbol):
			number = number*10 + int(symbol-'0')
		case symbol == '+':
			total, sign, number = total+sign*number, 1, 0
		case symbol == '-':
			total, sign, number = total+sign*number, -1, 0
		case symbol == '(':
			outer = append(outer, [2]int{total, sign})
			total, sign = 0, 1
		case symbol == ')':
			// The bracket's value becomes the current number of the level outside.
			number = total + sign*number
			saved := outer[len(outer)-1]
			outer = outer[:len(outer)-1]
			total, sign = saved[0], saved[1]
		}
	}
	return total + sign*number
}
