func evalRPN(tokens []string) int {
	values := []int{}
	for _, token := range tokens {
		if number, err := strconv.Atoi(token); err == nil {
			values = append(values, number)
			continue
		}
		// The right operand was pushed last, so it is on top.
		left, right := values[len(values)-2], values[len(values)-1]
		values = values[:len(values)-2]
		switch token {
		case "+":
			values = append(values, left+right)
		case "-":
			values = append(values, left-right)
		case "*":
			values = append(values, left*right)
		default:
			values = append(values, left/right)
		}
	}
	return values[0]
}
