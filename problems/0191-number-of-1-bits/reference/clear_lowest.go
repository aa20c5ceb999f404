func hammingWeight(n int) int {
	ones := 0
	for n != 0 {
		n &= n - 1 // Clears the lowest 1.
		ones++
	}
	return ones
}
