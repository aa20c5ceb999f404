func numBusesToDestination(routes [][]int, source int, target int) int {
	busesAt := map[int][]int{}
	for bus, route := range routes {
		for _, stop := range route {
			busesAt[stop] = append(busesAt[stop], bus)
		}
	}

	boarded := make([]bool, len(routes))
	queue := [][2]int{{source, 0}}
	for len(queue) > 0 {
		stop, rides := queue[0][0], queue[0][1]
		queue = queue[1:]
		if stop == target {
			return rides
		}
		for _, bus := range busesAt[stop] {
			if boarded[bus] {
				continue
			}
			boarded[bus] = true
			for _, next := range routes[bus] {
				queue = append(queue, [2]int{next, rides + 1})
			}
		}
		delete(busesAt, stop) // A second visit to this stop finds nothing.
	}
	return -1
}
