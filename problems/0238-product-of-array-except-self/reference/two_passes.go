func productExceptSelf(nums []int) []int {
	answer := make([]int, len(nums))
	left, right := 1, 1
	for i, number := range nums {
		// Store the product before nums[i] joins it.
		answer[i] = left
		left *= number
	}
	for i := len(nums) - 1; i >= 0; i-- {
		answer[i] *= right
		right *= nums[i]
	}
	return answer
}
