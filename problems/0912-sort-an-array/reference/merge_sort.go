func sortArray(nums []int) []int {
	if len(nums) <= 1 {
		return nums
	}
	middle := len(nums) / 2
	sortArray(nums[:middle])
	sortArray(nums[middle:])
	left := slices.Clone(nums[:middle]) // The merge overwrites this half, so it is copied out.
	for i, j, write := 0, middle, 0; i < len(left); write++ {
		if j == len(nums) || left[i] <= nums[j] {
			nums[write] = left[i]
			i++
		} else {
			nums[write] = nums[j]
			j++
		}
	}
	return nums
}
