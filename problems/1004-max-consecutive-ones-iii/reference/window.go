func longestOnes(nums []int, k int) int {
	start, zeros, best := 0, 0, 0
	for end, bit := range nums {
		if bit == 0 {
			zeros++
		}
		for zeros > k { // Shrink until the oldest zero has left.
			if nums[start] == 0 {
				zeros--
			}
			start++
		}
		best = max(best, end-start+1)
	}
	return best
}
