func jump(nums []int) int {
	// The positions from first to last need exactly this many jumps.
	first, last, jumps := 0, 0, 0
	for last < len(nums)-1 {
		reach := 0
		for at := first; at <= last; at++ {
			reach = max(reach, at+nums[at])
		}
		first, last = last+1, reach
		jumps++
	}
	return jumps
}
