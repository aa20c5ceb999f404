func countPrimes(n int) int {
	isCrossed, count := make([]bool, n), 0
	for p := 2; p < n; p++ {
		if !isCrossed[p] {
			count++
			for multiple := p * p; multiple < n; multiple += p { // Smaller ones have a smaller factor.
				isCrossed[multiple] = true
			}
		}
	}
	return count
}
