func maxSubarraySumCircular(nums []int) int {
	high, low, best, worst, total := 0, 0, nums[0], nums[0], 0
	for _, number := range nums {
		high, low = max(high, 0)+number, min(low, 0)+number
		best, worst = max(best, high), min(worst, low)
		total += number
	}
	// If every number is negative, removing the worst subarray would leave nothing.
	if best < 0 {
		return best
	}
	return max(best, total-worst)
}
