func bestValue(items [][]int, capacity int) int {
	best := make([]int, capacity+1)
	for _, item := range items {
		weight, value := item[0], item[1]
		// Downwards, so that best[room-weight] does not hold this item yet.
		for room := capacity; room >= weight; room-- {
			best[room] = max(best[room], best[room-weight]+value)
		}
	}
	return best[capacity]
}
