func minSubArrayLen(target int, nums []int) int {
	start, total := 0, 0
	best := len(nums) + 1 // Longer than any real subarray.
	for end, number := range nums {
		total += number
		for total >= target {
			best = min(best, end-start+1)
			total -= nums[start]
			start++
		}
	}
	if best > len(nums) {
		return 0
	}
	return best
}
