func cancelPairs(nums []int) []int {
	var stack []int
	for _, value := range nums {
		if len(stack) > 0 && stack[len(stack)-1] == value {
			stack = stack[:len(stack)-1] // It finishes the most recent item.
		} else {
			stack = append(stack, value) // It must wait.
		}
	}
	return stack
}
