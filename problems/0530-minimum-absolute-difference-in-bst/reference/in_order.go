func getMinimumDifference(root *TreeNode) int {
	var previous *TreeNode // The node before this one, in sorted order.
	least := math.MaxInt
	var visit func(node *TreeNode)
	visit = func(node *TreeNode) {
		if node == nil {
			return
		}
		visit(node.Left)
		if previous != nil {
			least = min(least, node.Val-previous.Val)
		}
		previous = node
		visit(node.Right)
	}
	visit(root)
	return least
}
