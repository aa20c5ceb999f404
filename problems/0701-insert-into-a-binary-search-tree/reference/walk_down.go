func insertIntoBST(root *TreeNode, val int) *TreeNode {
	link := &root // Pointing at the link itself makes an empty tree no special case.
	for *link != nil {
		if val < (*link).Val {
			link = &(*link).Left
		} else {
			link = &(*link).Right
		}
	}
	*link = &TreeNode{Val: val}
	return root
}
