func rob(root *TreeNode) int {
	taken, skipped := best(root)
	return max(taken, skipped)
}

// best gives the most with node taken, and the most with it skipped.
func best(node *TreeNode) (taken, skipped int) {
	if node == nil {
		return 0, 0
	}
	leftTaken, leftSkipped := best(node.Left)
	rightTaken, rightSkipped := best(node.Right)
	return node.Val + leftSkipped + rightSkipped, max(leftTaken, leftSkipped) + max(rightTaken, rightSkipped)
}
