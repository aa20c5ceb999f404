func maxLevelSum(root *TreeNode) int {
	bestSum, bestLevel := math.MinInt, 0
	queue := []*TreeNode{root}
	for level := 1; len(queue) > 0; level++ {
		total := 0
		for range len(queue) {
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
		if total > bestSum { // A tie keeps the earlier level.
			bestSum, bestLevel = total, level
		}
	}
	return bestLevel
}
