func countNodes(root *TreeNode) int {
	if root == nil {
		return 0
	}
	left, right := height(root.Left), height(root.Right)
	// Equal heights mean that the left subtree is perfect. Otherwise the right one is.
	if left == right {
		return (1 << left) + countNodes(root.Right)
	}
	return (1 << right) + countNodes(root.Left)
}

func height(node *TreeNode) int {
	levels := 0
	for ; node != nil; node = node.Left {
		levels++
	}
	return levels
}
