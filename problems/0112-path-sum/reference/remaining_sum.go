func hasPathSum(root *TreeNode, targetSum int) bool {
	if root == nil {
		return false
	}
	remaining := targetSum - root.Val
	if root.Left == nil && root.Right == nil { // Only a leaf may end a path.
		return remaining == 0
	}
	return hasPathSum(root.Left, remaining) || hasPathSum(root.Right, remaining)
}
