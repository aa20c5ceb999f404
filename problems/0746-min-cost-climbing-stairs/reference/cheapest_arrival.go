func minCostClimbingStairs(cost []int) int {
	// The cheapest arrivals two steps below and one step below. Steps 0 and 1 are free.
	lower, upper := 0, 0
	for step := 2; step <= len(cost); step++ {
		lower, upper = upper, min(lower+cost[step-2], upper+cost[step-1])
	}
	return upper
}
