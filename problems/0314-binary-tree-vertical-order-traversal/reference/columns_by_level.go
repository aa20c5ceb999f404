func verticalOrder(root *TreeNode) [][]int {
	type placed struct {
		node *TreeNode
		col  int
	}
	columns, least := map[int][]int{}, 0
	// Top down and left to right, as each column wants.
	for queue := []placed{{root, 0}}; len(queue) > 0; queue = queue[1:] {
		if node, col := queue[0].node, queue[0].col; node != nil {
			columns[col], least = append(columns[col], node.Val), min(least, col)
			queue = append(queue, placed{node.Left, col - 1}, placed{node.Right, col + 1})
		}
	}
	result := make([][]int, len(columns))
	for col, values := range columns {
		result[col-least] = values
	}
	return result
}
