func greatestDivisor(a int, b int) int {
	for b != 0 {
		a, b = b, a%b // The new pair has the same common divisors.
	}
	return a
}
