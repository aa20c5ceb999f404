func buildTree(preorder []int, inorder []int) *TreeNode {
	position := map[int]int{}
	for i, value := range inorder {
		position[value] = i
	}
	next := 0
	var build func(low, high int) *TreeNode
	build = func(low, high int) *TreeNode {
		if low > high {
			return nil
		}
		node := &TreeNode{Val: preorder[next]}
		next++
		middle := position[node.Val]
		node.Left = build(low, middle-1) // Left first, as in the preorder.
		node.Right = build(middle+1, high)
		return node
	}
	return build(0, len(inorder)-1)
}
