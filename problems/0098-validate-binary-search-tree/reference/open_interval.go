func isValidBST(root *TreeNode) bool {
	// An int has 64 bits, so these bounds are beyond every value.
	return within(root, math.MinInt, math.MaxInt)
}

func within(node *TreeNode, low, high int) bool {
	if node == nil {
		return true
	}
	if node.Val <= low || node.Val >= high {
		return false
	}
	return within(node.Left, low, node.Val) && within(node.Right, node.Val, high)
}
