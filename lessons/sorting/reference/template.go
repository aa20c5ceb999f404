func smallestGap(nums []int) int {
	slices.Sort(nums)
	best := nums[1] - nums[0]
	for i := 2; i < len(nums); i++ {
		best = min(best, nums[i]-nums[i-1]) // Only neighbours can be closest.
	}
	return best
}
