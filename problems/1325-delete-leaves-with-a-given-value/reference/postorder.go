func removeLeafNodes(root *TreeNode, target int) *TreeNode {
	if root == nil {
		return nil
	}
	root.Left = removeLeafNodes(root.Left, target)
	root.Right = removeLeafNodes(root.Right, target)
	// Only now is it known whether this is a leaf.
	if root.Left == nil && root.Right == nil && root.Val == target {
		return nil
	}
	return root
}
