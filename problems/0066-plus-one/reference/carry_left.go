func plusOne(digits []int) []int {
	for at := len(digits) - 1; at >= 0; at-- {
		if digits[at] < 9 {
			digits[at]++
			return digits
		}
		digits[at] = 0
	}
	return append([]int{1}, digits...) // Every digit was a 9.
}
