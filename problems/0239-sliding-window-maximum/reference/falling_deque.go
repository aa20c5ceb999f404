func maxSlidingWindow(nums []int, k int) []int {
	var candidates []int // Indices, whose values fall from front to back.
	maxima := make([]int, 0, len(nums)-k+1)
	for index, number := range nums {
		for len(candidates) > 0 && nums[candidates[len(candidates)-1]] <= number {
			candidates = candidates[:len(candidates)-1]
		}
		candidates = append(candidates, index)
		if candidates[0] == index-k { // It has just left the window.
			candidates = candidates[1:]
		}
		if index >= k-1 {
			maxima = append(maxima, nums[candidates[0]])
		}
	}
	return maxima
}
