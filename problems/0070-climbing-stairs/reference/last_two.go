func climbStairs(n int) int {
	// The ways to reach the step below and the current step, starting with steps 0 and 1.
	below, here := 1, 1
	for step := 1; step < n; step++ {
		below, here = here, below+here
	}
	return here
}
