func ceiling(root *TreeNode, target int) int {
	best := -1
	for root != nil {
		if root.Val >= target {
			best = root.Val // It will do, but a smaller one may lie on the left.
			root = root.Left
		} else {
			root = root.Right
		}
	}
	return best
}
