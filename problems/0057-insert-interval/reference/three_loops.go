func insert(intervals [][]int, newInterval []int) [][]int {
	start, end := newInterval[0], newInterval[1]
	var result [][]int
	at := 0
	for ; at < len(intervals) && intervals[at][1] < start; at++ { // Wholly before.
		result = append(result, intervals[at])
	}
	for ; at < len(intervals) && intervals[at][0] <= end; at++ { // These meet the new one.
		start, end = min(start, intervals[at][0]), max(end, intervals[at][1])
	}
	result = append(result, []int{start, end})
	return append(result, intervals[at:]...)
}
