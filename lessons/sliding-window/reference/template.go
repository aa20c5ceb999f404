func longestWithin(nums []int, budget int) int {
	left, total, best := 0, 0, 0
	for right, value := range nums {
		total += value       // Take the new element in.
		for total > budget { // Shrink while the window is invalid.
			total -= nums[left]
			left++
		}
		best = max(best, right-left+1) // Record.
	}
	return best
}
