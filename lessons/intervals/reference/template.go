func coveredLength(intervals [][]int) int {
	slices.SortFunc(intervals, func(a, b []int) int { return cmp.Compare(a[0], b[0]) })
	total, reach := 0, 0 // `reach` is the farthest end so far.
	for _, interval := range intervals {
		if start, end := interval[0], interval[1]; end > reach {
			total += end - max(start, reach) // Only the part beyond it is new.
			reach = end
		}
	}
	return total
}
