func kthSmallest(root *TreeNode, k int) int {
	var stack []*TreeNode
	node := root
	for {
		for ; node != nil; node = node.Left {
			stack = append(stack, node)
		}
		node = stack[len(stack)-1] // The smallest that has not been counted.
		stack = stack[:len(stack)-1]
		k--
		if k == 0 {
			return node.Val
		}
		node = node.Right
	}
}
