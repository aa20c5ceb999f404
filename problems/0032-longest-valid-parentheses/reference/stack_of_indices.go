func longestValidParentheses(s string) int {
	stack, longest := []int{-1}, 0 // Everything after the top index is balanced.
	for i, bracket := range s {
		if bracket == ')' {
			stack = stack[:len(stack)-1]
		}
		if bracket == '(' || len(stack) == 0 {
			stack = append(stack, i) // A `)` with no partner becomes the new wall.
		}
		longest = max(longest, i-stack[len(stack)-1])
	}
	return longest
}
