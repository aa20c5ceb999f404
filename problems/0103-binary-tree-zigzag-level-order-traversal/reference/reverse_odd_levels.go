func zigzagLevelOrder(root *TreeNode) [][]int {
	rows := [][]int{}
	if root == nil {
		return rows
	}
	queue := []*TreeNode{root}
	for len(queue) > 0 {
		var values []int
		for range len(queue) {
			node := queue[0]
			queue = queue[1:]
			values = append(values, node.Val)
			if node.Left != nil {
				queue = append(queue, node.Left)
			}
			if node.Right != nil {
				queue = append(queue, node.Right)
			}
		}
		if len(rows)%2 == 1 {
			slices.Reverse(values) // Only the values turn round. The queue stays in order.
		}
		rows = append(rows, values)
	}
	return rows
}
