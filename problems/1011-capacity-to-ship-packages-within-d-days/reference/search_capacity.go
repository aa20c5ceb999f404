func shipWithinDays(weights []int, days int) int {
	low, high := slices.Max(weights), 0 // The ship must at least carry the heaviest package.
	for _, weight := range weights {
		high += weight
	}
	for low < high {
		middle := (low + high) / 2
		if daysNeeded(weights, middle) <= days {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}

func daysNeeded(weights []int, capacity int) int {
	needed, load := 1, 0
	for _, weight := range weights {
		if load+weight > capacity {
			needed, load = needed+1, 0
		}
		load += weight
	}
	return needed
}
