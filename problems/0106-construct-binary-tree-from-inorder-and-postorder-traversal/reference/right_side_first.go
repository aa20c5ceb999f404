func buildTree(inorder []int, postorder []int) *TreeNode {
	position := map[int]int{}
	for i, value := range inorder {
		position[value] = i
	}
	next := len(postorder) - 1
	var build func(low, high int) *TreeNode
	build = func(low, high int) *TreeNode {
		if low > high {
			return nil
		}
		node := &TreeNode{Val: postorder[next]}
		next--
		middle := position[node.Val]
		node.Right = build(middle+1, high) // Read backwards, the right side comes first.
		node.Left = build(low, middle-1)
		return node
	}
	return build(0, len(inorder)-1)
}
