func differingBits(a int, b int) int {
	different := a ^ b // It has a 1 wherever they differ.
	count := 0
	for different != 0 {
		different &= different - 1 // Clear the lowest 1.
		count++
	}
	return count
}
