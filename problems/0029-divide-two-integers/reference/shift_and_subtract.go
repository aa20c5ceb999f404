func divide(dividend int, divisor int) int {
	left, step, quotient := max(dividend, -dividend), max(divisor, -divisor), 0
	for bit := 31; bit >= 0; bit-- {
		if step<<bit <= left { // So many copies of the divisor fit at once.
			left -= step << bit
			quotient |= 1 << bit
		}
	}
	if (dividend < 0) != (divisor < 0) {
		return -quotient
	}
	return min(quotient, math.MaxInt32)
}
