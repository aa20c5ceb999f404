func findPeakElement(nums []int) int {
	low, high := 0, len(nums)-1
	for low < high {
		middle := low + (high-low)/2 // Below high, so it has a right neighbour.
		if nums[middle] < nums[middle+1] {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}
