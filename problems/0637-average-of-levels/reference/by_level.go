func averageOfLevels(root *TreeNode) []float64 {
	var means []float64
	queue := []*TreeNode{root}
	for len(queue) > 0 {
		width, total := len(queue), 0 // The queue holds exactly one level now.
		for range width {
			node := queue[0]
			queue = queue[1:]
			total += node.Val
			if node.Left != nil {
				queue = append(queue, node.Left)
			}
			if node.Right != nil {
				queue = append(queue, node.Right)
			}
		}
		means = append(means, float64(total)/float64(width))
	}
	return means
}
