func searchInsert(nums []int, target int) int {
	low, high := 0, len(nums) // The target may belong after the last element.
	for low < high {
		middle := low + (high-low)/2
		if nums[middle] < target {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}
