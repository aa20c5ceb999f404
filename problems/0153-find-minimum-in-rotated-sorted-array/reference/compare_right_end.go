func findMin(nums []int) int {
	low, high := 0, len(nums)-1
	for low < high {
		middle := low + (high-low)/2
		if nums[middle] > nums[high] {
			low = middle + 1 // The order drops after the middle.
		} else {
			high = middle
		}
	}
	return nums[low]
}
