func heaviestPath(root *TreeNode) int {
	if root == nil {
		return 0 // The base case.
	}
	left := heaviestPath(root.Left)
	right := heaviestPath(root.Right)
	return root.Val + max(left, right) // Combine the children's answers.
}
