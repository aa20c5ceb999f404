func getSum(a int, b int) int {
	for b != 0 {
		a, b = a^b, (a&b)<<1 // The sum without carries, and the carries.
	}
	return a
}
