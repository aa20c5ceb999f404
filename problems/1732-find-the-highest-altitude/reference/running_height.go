func largestAltitude(gain []int) int {
	// The start, at height 0, may be the highest point.
	height, highest := 0, 0
	for _, change := range gain {
		height += change
		highest = max(highest, height)
	}
	return highest
}
