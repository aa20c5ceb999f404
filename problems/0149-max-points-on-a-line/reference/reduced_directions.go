func maxPoints(points [][]int) int {
	slices.SortFunc(points, slices.Compare) // Later points are then never in opposite directions.
	most := 1
	for at, anchor := range points {
		counts := map[[2]int]int{}
		for _, point := range points[at+1:] {
			across, up := point[0]-anchor[0], point[1]-anchor[1]
			divisor := gcd(across, up)
			direction := [2]int{across / divisor, up / divisor}
			counts[direction]++
			most = max(most, counts[direction]+1)
		}
	}
	return most
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}
