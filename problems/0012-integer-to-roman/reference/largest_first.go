func intToRoman(num int) string {
	values := []int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1}
	symbols := []string{"M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"}
	var numeral strings.Builder
	for i, value := range values {
		for num >= value {
			numeral.WriteString(symbols[i])
			num -= value
		}
	}
	return numeral.String()
}
