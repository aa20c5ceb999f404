func eraseOverlapIntervals(intervals [][]int) int {
	slices.SortFunc(intervals, func(a, b []int) int { return cmp.Compare(a[1], b[1]) })
	freeFrom := math.MinInt // The end of the last interval kept.
	removed := 0
	for _, interval := range intervals {
		if interval[0] >= freeFrom {
			freeFrom = interval[1]
		} else {
			removed++
		}
	}
	return removed
}
