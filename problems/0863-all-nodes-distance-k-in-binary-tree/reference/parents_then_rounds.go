func distanceK(root *TreeNode, target *TreeNode, k int) []int {
	parent := map[*TreeNode]*TreeNode{}
	var record func(node, above *TreeNode)
	record = func(node, above *TreeNode) {
		if node != nil {
			parent[node] = above
			record(node.Left, node)
			record(node.Right, node)
		}
	}
	record(root, nil)
	seen := map[*TreeNode]bool{target: true}
	frontier := []*TreeNode{target}
	for ; k > 0 && len(frontier) > 0; k-- {
		var reached []*TreeNode
		for _, node := range frontier {
			for _, other := range []*TreeNode{node.Left, node.Right, parent[node]} {
				if other != nil && !seen[other] { // Never go back towards the target.
					seen[other] = true
					reached = append(reached, other)
				}
			}
		}
		frontier = reached
	}
	values := []int{}
	for _, node := range frontier {
		values = append(values, node.Val)
	}
	return values
}
