func carFleet(target int, position []int, speed []int) int {
	type car struct{ start, pace int }
	cars := make([]car, len(position))
	for i := range cars {
		cars[i] = car{position[i], speed[i]}
	}
	slices.SortFunc(cars, func(a, b car) int { return a.start - b.start })
	// The arrival times of the fleets so far. They fall from bottom to top.
	fleets := []float64{}
	for _, c := range cars {
		arrival := float64(target-c.start) / float64(c.pace)
		// A fleet behind that would arrive no later runs into this car.
		for len(fleets) > 0 && fleets[len(fleets)-1] <= arrival {
			fleets = fleets[:len(fleets)-1]
		}
		fleets = append(fleets, arrival)
	}
	return len(fleets)
}
