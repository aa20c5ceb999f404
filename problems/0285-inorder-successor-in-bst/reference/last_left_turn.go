func inorderSuccessor(root *TreeNode, p *TreeNode) *TreeNode {
	var successor *TreeNode
	for node := root; node != nil; {
		if node.Val > p.Val {
			successor, node = node, node.Left // A better one can only be to the left.
		} else {
			node = node.Right
		}
	}
	return successor
}
