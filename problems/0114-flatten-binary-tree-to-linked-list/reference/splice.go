func flatten(root *TreeNode) {
	for node := root; node != nil; node = node.Right {
		if node.Left == nil {
			continue
		}
		last := node.Left
		for last.Right != nil {
			last = last.Right
		}
		last.Right = node.Right // The right subtree follows the whole of the left one.
		node.Right, node.Left = node.Left, nil
	}
}
