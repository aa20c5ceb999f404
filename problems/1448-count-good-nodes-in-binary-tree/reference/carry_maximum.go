func goodNodes(root *TreeNode) int {
	return count(root, root.Val)
}

func count(node *TreeNode, highest int) int {
	if node == nil {
		return 0
	}
	good := 0
	if node.Val >= highest {
		good = 1
		highest = node.Val // A parameter, so other branches do not see it.
	}
	return good + count(node.Left, highest) + count(node.Right, highest)
}
