func longestSubarray(nums []int) int {
	start, zeros, best := 0, 0, 0
	for end, bit := range nums {
		if bit == 0 {
			zeros++
		}
		for zeros > 1 {
			if nums[start] == 0 {
				zeros--
			}
			start++
		}
		best = max(best, end-start) // The length, less the deleted element.
	}
	return best
}
