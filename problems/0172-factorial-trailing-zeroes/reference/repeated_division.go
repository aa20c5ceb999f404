func trailingZeroes(n int) int {
	fives := 0
	for n > 0 {
		n /= 5 // The multiples of 5, then of 25, then of 125.
		fives += n
	}
	return fives
}
