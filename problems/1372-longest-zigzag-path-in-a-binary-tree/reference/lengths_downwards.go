func longestZigZag(root *TreeNode) int {
	return longest(root, 0, 0)
}

func longest(node *TreeNode, byLeft, byRight int) int {
	if node == nil {
		return 0
	}
	// A step extends only a zigzag whose last step went the other way.
	left := longest(node.Left, byRight+1, 0)
	right := longest(node.Right, 0, byLeft+1)
	return max(byLeft, byRight, left, right)
}
