func isSymmetric(root *TreeNode) bool {
	return root == nil || mirrored(root.Left, root.Right)
}

func mirrored(a, b *TreeNode) bool {
	if a == nil || b == nil {
		return a == b
	}
	// The outer children pair up, and so do the inner ones.
	return a.Val == b.Val && mirrored(a.Left, b.Right) && mirrored(a.Right, b.Left)
}
