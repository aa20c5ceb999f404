func maxProduct(nums []int) int {
	low, high, best := 1, 1, nums[0]
	for _, number := range nums {
		// A negative number turns the smallest product into the largest.
		a, b := low*number, high*number
		low, high = min(number, a, b), max(number, a, b)
		best = max(best, high)
	}
	return best
}
