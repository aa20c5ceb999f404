func recoverTree(root *TreeNode) {
	var previous, first, second *TreeNode
	var visit func(node *TreeNode)
	visit = func(node *TreeNode) {
		if node == nil {
			return
		}
		visit(node.Left)
		if previous != nil && previous.Val > node.Val { // There is one such fall, or two.
			first, second = cmp.Or(first, previous), node
		}
		previous = node
		visit(node.Right)
	}
	visit(root)
	first.Val, second.Val = second.Val, first.Val
}
