func deleteNode(root *TreeNode, key int) *TreeNode {
	switch {
	case root == nil:
		return nil
	case key < root.Val:
		root.Left = deleteNode(root.Left, key)
	case key > root.Val:
		root.Right = deleteNode(root.Right, key)
	case root.Left == nil:
		return root.Right
	case root.Right == nil:
		return root.Left
	default:
		successor := root.Right
		for successor.Left != nil {
			successor = successor.Left
		}
		root.Val = successor.Val
		// The successor has no left child, so this is the easy case.
		root.Right = deleteNode(root.Right, successor.Val)
	}
	return root
}
