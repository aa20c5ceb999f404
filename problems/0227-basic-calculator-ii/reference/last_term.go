func calculate(s string) int {
	total, term, number := 0, 0, 0
	operator := '+' // The one before the number that is being read.
	for _, character := range s + "+" {
		if unicode.IsDigit(character) {
			number = number*10 + int(character-'0')
		} else if character != ' ' {
			switch operator {
			case '*':
				term *= number
			case '/':
				term /= number
			case '+':
				total, term = total+term, number
			default:
				total, term = total+term, -number
			}
			operator, number = character, 0
		}
	}
	return total + term
}
