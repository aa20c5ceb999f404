func firstAtLeast(nums []int, target int) int {
	low, high := 0, len(nums)
	for low < high {
		middle := low + (high-low)/2
		if nums[middle] >= target { // The monotonic test.
			high = middle // The middle may be the answer, so keep it.
		} else {
			low = middle + 1
		}
	}
	return low
}
