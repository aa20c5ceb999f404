func findTargetSumWays(nums []int, target int) int {
	// Flipping every sign negates the result, so the sign of the target does not matter.
	doubled := -max(target, -target)
	for _, number := range nums {
		doubled += number
	}
	if doubled < 0 || doubled%2 == 1 {
		return 0
	}
	wanted := doubled / 2
	ways := make([]int, wanted+1)
	ways[0] = 1
	for _, number := range nums {
		// Going downwards uses each number at most once.
		for total := wanted; total >= number; total-- {
			ways[total] += ways[total-number]
		}
	}
	return ways[wanted]
}
