func search(nums []int, target int) int {
	low, high := 0, len(nums)-1
	for low <= high {
		middle := low + (high-low)/2
		if nums[middle] == target {
			return middle
		}
		var goLeft bool
		if nums[low] <= nums[middle] { // The left half is sorted.
			goLeft = nums[low] <= target && target < nums[middle]
		} else { // The right half is sorted.
			goLeft = !(nums[middle] < target && target <= nums[high])
		}
		if goLeft {
			high = middle - 1
		} else {
			low = middle + 1
		}
	}
	return -1
}
