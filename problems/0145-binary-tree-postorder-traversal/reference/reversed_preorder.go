func postorderTraversal(root *TreeNode) []int {
	var values []int
	stack := []*TreeNode{root}
	for len(stack) > 0 {
		node := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if node != nil {
			values = append(values, node.Val)
			stack = append(stack, node.Left, node.Right) // The right is popped first.
		}
	}
	slices.Reverse(values)
	return values
}
