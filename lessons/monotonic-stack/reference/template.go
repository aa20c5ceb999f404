func nextGreater(nums []int) []int {
	answer := make([]int, len(nums))
	var waiting []int // Indices with no answer yet. Their values never rise.
	for i, value := range nums {
		answer[i] = -1
		for len(waiting) > 0 && nums[waiting[len(waiting)-1]] < value {
			answer[waiting[len(waiting)-1]] = i
			waiting = waiting[:len(waiting)-1]
		}
		waiting = append(waiting, i)
	}
	return answer
}
