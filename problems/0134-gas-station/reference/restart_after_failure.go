func canCompleteCircuit(gas []int, cost []int) int {
	start, tank, total := 0, 0, 0
	for station := range gas {
		gain := gas[station] - cost[station]
		total += gain
		tank += gain
		if tank < 0 { // No station from start to here can work.
			start, tank = station+1, 0
		}
	}
	if total < 0 {
		return -1
	}
	return start
}
