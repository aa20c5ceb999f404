func rightSideView(root *TreeNode) []int {
	view := []int{}
	if root == nil {
		return view
	}
	level := []*TreeNode{root}
	for len(level) > 0 {
		view = append(view, level[len(level)-1].Val) // It hides the rest of its level.
		var below []*TreeNode
		for _, node := range level {
			if node.Left != nil {
				below = append(below, node.Left)
			}
			if node.Right != nil {
				below = append(below, node.Right)
			}
		}
		level = below
	}
	return view
}
