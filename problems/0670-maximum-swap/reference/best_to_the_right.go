func maximumSwap(num int) int {
	digits := []byte(strconv.Itoa(num))
	greatest, i, j := len(digits)-1, 0, 0
	for at, digit := range slices.Backward(digits) {
		if digit > digits[greatest] { // Of equal digits, the rightmost is kept.
			greatest = at
		} else if digit < digits[greatest] {
			i, j = at, greatest
		}
	}
	digits[i], digits[j] = digits[j], digits[i]
	result, _ := strconv.Atoi(string(digits))
	return result
}
