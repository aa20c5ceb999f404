func maxPathSum(root *TreeNode) int {
	best := math.MinInt
	var branch func(node *TreeNode) int
	branch = func(node *TreeNode) int {
		if node == nil {
			return 0
		}
		left := max(branch(node.Left), 0) // A negative branch is left out.
		right := max(branch(node.Right), 0)
		best = max(best, node.Val+left+right)
		return node.Val + max(left, right) // The parent can extend only one side.
	}
	branch(root)
	return best
}
