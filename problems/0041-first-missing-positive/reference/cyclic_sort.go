func firstMissingPositive(nums []int) int {
	n := len(nums)
	for i := range nums {
		// Testing what the home holds also ends the loop at a repeat.
		for nums[i] >= 1 && nums[i] <= n && nums[nums[i]-1] != nums[i] {
			home := nums[i] - 1
			nums[i], nums[home] = nums[home], nums[i]
		}
	}
	for i, value := range nums {
		if value != i+1 {
			return i + 1
		}
	}
	return n + 1
}
