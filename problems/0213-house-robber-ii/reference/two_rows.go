func rob(nums []int) int {
	if len(nums) == 1 {
		return nums[0]
	}
	// Every plan spares at least one of the two ends.
	return max(bestInRow(nums[1:]), bestInRow(nums[:len(nums)-1]))
}

func bestInRow(houses []int) int {
	earlier, best := 0, 0
	for _, cash := range houses {
		earlier, best = best, max(best, earlier+cash)
	}
	return best
}
