func carPooling(trips [][]int, capacity int) bool {
	var changes [1001]int
	for _, trip := range trips {
		changes[trip[1]] += trip[0]
		changes[trip[2]] -= trip[0] // Their seats are free at this very place.
	}
	onBoard := 0
	for _, change := range changes {
		if onBoard += change; onBoard > capacity {
			return false
		}
	}
	return true
}
