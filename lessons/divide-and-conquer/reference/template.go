func mergeSort(nums []int) []int {
	if len(nums) <= 1 {
		return nums
	}
	middle := len(nums) / 2
	left, right := mergeSort(nums[:middle]), mergeSort(nums[middle:])
	var merged []int
	for len(left) > 0 && len(right) > 0 {
		if left[0] <= right[0] { // Ties go left, which keeps equal items in their order.
			merged, left = append(merged, left[0]), left[1:]
		} else {
			merged, right = append(merged, right[0]), right[1:]
		}
	}
	return append(append(merged, left...), right...)
}
