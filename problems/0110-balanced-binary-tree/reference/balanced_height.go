func isBalanced(root *TreeNode) bool {
	return height(root) >= 0
}

// height gives the subtree's height, or -1 if it is not balanced.
func height(node *TreeNode) int {
	if node == nil {
		return 0
	}
	left, right := height(node.Left), height(node.Right)
	if left < 0 || right < 0 || left-right > 1 || right-left > 1 {
		return -1
	}
	return 1 + max(left, right)
}
