func findMinArrowShots(points [][]int) int {
	slices.SortFunc(points, func(a, b []int) int { return cmp.Compare(a[1], b[1]) })
	arrows, last := 1, points[0][1]
	for _, balloon := range points {
		if balloon[0] > last { // No arrow so far has burst it.
			arrows, last = arrows+1, balloon[1]
		}
	}
	return arrows
}
