func cheapestHops(tolls []int, reach int) int {
	best := []int{tolls[0]} // best[i] is the least toll for a trip that ends on stone i.
	for i := 1; i < len(tolls); i++ {
		best = append(best, tolls[i]+slices.Min(best[max(0, i-reach):i])) // Try each last hop.
	}
	return best[len(best)-1]
}
