func canAttendMeetings(intervals [][]int) bool {
	slices.SortFunc(intervals, func(a, b []int) int { return cmp.Compare(a[0], b[0]) })
	for i := 1; i < len(intervals); i++ {
		if intervals[i][0] < intervals[i-1][1] { // Starting just as it ends is fine.
			return false
		}
	}
	return true
}
