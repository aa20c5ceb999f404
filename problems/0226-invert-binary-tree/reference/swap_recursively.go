func invertTree(root *TreeNode) *TreeNode {
	if root == nil {
		return nil
	}
	// Both calls finish before either link is overwritten.
	root.Left, root.Right = invertTree(root.Right), invertTree(root.Left)
	return root
}
