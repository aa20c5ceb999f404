func levelSums(root *TreeNode) []int {
	var sums []int
	var queue []*TreeNode
	if root != nil {
		queue = append(queue, root)
	}
	for len(queue) > 0 {
		total := 0
		for count := len(queue); count > 0; count-- { // The queue holds exactly one level now.
			node := queue[0]
			queue = queue[1:]
			total += node.Val
			for _, child := range []*TreeNode{node.Left, node.Right} {
				if child != nil {
					queue = append(queue, child)
				}
			}
		}
		sums = append(sums, total)
	}
	return sums
}
