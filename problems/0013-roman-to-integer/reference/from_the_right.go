func romanToInt(s string) int {
	worth := map[byte]int{'I': 1, 'V': 5, 'X': 10, 'L': 50, 'C': 100, 'D': 500, 'M': 1000}
	total := 0
	after := 0 // The value of the symbol to the right.
	for i := len(s) - 1; i >= 0; i-- {
		value := worth[s[i]]
		if value < after {
			total -= value
		} else {
			total += value
		}
		after = value
	}
	return total
}
