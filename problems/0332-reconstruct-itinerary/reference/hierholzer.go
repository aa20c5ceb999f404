func findItinerary(tickets [][]string) []string {
	departures := map[string][]string{}
	for _, ticket := range tickets {
		departures[ticket[0]] = append(departures[ticket[0]], ticket[1])
	}
	for _, destinations := range departures {
		slices.Sort(destinations)
	}
	var finished []string
	var fly func(airport string)
	fly = func(airport string) {
		for len(departures[airport]) > 0 {
			next := departures[airport][0]
			departures[airport] = departures[airport][1:]
			fly(next)
		}
		finished = append(finished, airport) // Stuck: this is the last stop not yet recorded.
	}
	fly("JFK")
	slices.Reverse(finished)
	return finished
}
