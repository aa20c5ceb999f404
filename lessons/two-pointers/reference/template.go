func pairsBelow(nums []int, limit int) int {
	left, right, pairs := 0, len(nums)-1, 0
	for left < right {
		if nums[left]+nums[right] < limit {
			pairs += right - left // Every partner up to `right` works too.
			left++
		} else {
			right-- // Even the smallest partner is too large.
		}
	}
	return pairs
}
