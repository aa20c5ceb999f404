func sumNumbers(root *TreeNode) int {
	return total(root, 0)
}

func total(node *TreeNode, above int) int {
	if node == nil {
		return 0
	}
	number := above*10 + node.Val
	if node.Left == nil && node.Right == nil { // Only a leaf finishes a number.
		return number
	}
	return total(node.Left, number) + total(node.Right, number)
}
