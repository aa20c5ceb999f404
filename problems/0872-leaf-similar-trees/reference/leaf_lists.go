func leafSimilar(root1 *TreeNode, root2 *TreeNode) bool {
	return slices.Equal(collect(root1, nil), collect(root2, nil))
}

func collect(node *TreeNode, leaves []int) []int {
	if node == nil {
		return leaves
	}
	if node.Left == nil && node.Right == nil {
		return append(leaves, node.Val)
	}
	leaves = collect(node.Left, leaves) // Left first keeps the leaves in order.
	return collect(node.Right, leaves)
}
