func numSubarrayProductLessThanK(nums []int, k int) int {
	left, count, product := 0, 0, 1
	for right, number := range nums {
		for product *= number; left <= right && product >= k; left++ {
			product /= nums[left]
		}
		count += right - left + 1 // Each suffix of the window is good.
	}
	return count
}
