func countBits(n int) []int {
	counts := make([]int, n+1)
	for number := 1; number <= n; number++ {
		counts[number] = counts[number>>1] + (number & 1) // All but the last bit, and the last.
	}
	return counts
}
