func minCostConnectPoints(points [][]int) int {
	distance := slices.Repeat([]int{math.MaxInt}, len(points)) // From each outside point to the group.
	distance[0] = 0
	joined := make([]bool, len(points))
	total := 0
	for range points {
		nearest := -1
		for i := range points {
			if !joined[i] && (nearest < 0 || distance[i] < distance[nearest]) {
				nearest = i
			}
		}
		joined[nearest] = true
		total += distance[nearest]
		// Only the new member can have brought a point closer.
		for i, point := range points {
			dx, dy := point[0]-points[nearest][0], point[1]-points[nearest][1]
			distance[i] = min(distance[i], max(dx, -dx)+max(dy, -dy))
		}
	}
	return total
}
