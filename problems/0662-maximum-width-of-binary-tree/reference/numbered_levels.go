func widthOfBinaryTree(root *TreeNode) int {
	type placed struct {
		node  *TreeNode
		place int
	}
	widest := 0
	for level := []placed{{root, 0}}; len(level) > 0; {
		var below []placed
		for _, each := range level {
			place := each.place - level[0].place // Shifted, so that the numbers stay small.
			widest = max(widest, place+1)
			for side, child := range []*TreeNode{each.node.Left, each.node.Right} {
				if child != nil {
					below = append(below, placed{child, 2*place + side})
				}
			}
		}
		level = below
	}
	return widest
}
