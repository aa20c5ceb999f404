func maxOperations(nums []int, k int) int {
	slices.Sort(nums)
	left, right, moves := 0, len(nums)-1, 0
	for left < right {
		total := nums[left] + nums[right]
		if total < k {
			left++
		} else if total > k {
			right--
		} else {
			// Both numbers are used up.
			moves++
			left++
			right--
		}
	}
	return moves
}
