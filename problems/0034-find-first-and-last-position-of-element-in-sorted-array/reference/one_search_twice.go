func searchRange(nums []int, target int) []int {
	first, last := firstAtLeast(nums, target), firstAtLeast(nums, target+1)-1
	if first > last {
		return []int{-1, -1}
	}
	return []int{first, last}
}

func firstAtLeast(nums []int, value int) int {
	low, high := 0, len(nums)
	for low < high {
		middle := low + (high-low)/2
		if nums[middle] < value {
			low = middle + 1
		} else {
			high = middle // Even on a match: an earlier one may exist.
		}
	}
	return low
}
