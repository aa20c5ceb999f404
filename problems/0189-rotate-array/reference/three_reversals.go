func rotate(nums []int, k int) {
	k %= len(nums) // A full turn changes nothing.
	slices.Reverse(nums)
	slices.Reverse(nums[:k])
	slices.Reverse(nums[k:])
}
