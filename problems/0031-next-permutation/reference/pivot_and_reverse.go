func nextPermutation(nums []int) {
	pivot := len(nums) - 2
	for pivot >= 0 && nums[pivot] >= nums[pivot+1] {
		pivot--
	}
	if pivot >= 0 {
		greater := len(nums) - 1
		for nums[greater] <= nums[pivot] {
			greater--
		}
		nums[pivot], nums[greater] = nums[greater], nums[pivot]
	}
	slices.Reverse(nums[pivot+1:]) // The suffix still falls, so this sorts it.
}
