func maxSubArray(nums []int) int {
	endingHere, best := 0, nums[0]
	for _, number := range nums {
		// A negative sum can only harm what follows, so start afresh.
		endingHere = max(endingHere, 0) + number
		best = max(best, endingHere)
	}
	return best
}
