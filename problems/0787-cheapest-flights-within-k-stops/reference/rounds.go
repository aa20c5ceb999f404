func findCheapestPrice(n int, flights [][]int, src int, dst int, k int) int {
	prices := slices.Repeat([]int{math.MaxInt}, n)
	prices[src] = 0
	for range k + 1 {
		before := slices.Clone(prices) // Read from this, so that a round adds only one flight.
		for _, flight := range flights {
			if from, to := flight[0], flight[1]; before[from] < math.MaxInt {
				prices[to] = min(prices[to], before[from]+flight[2])
			}
		}
	}
	if prices[dst] == math.MaxInt {
		return -1
	}
	return prices[dst]
}
