func pathSum(root *TreeNode, targetSum int) [][]int {
	var found [][]int
	var path []int
	var visit func(node *TreeNode, needed int)
	visit = func(node *TreeNode, needed int) {
		if node == nil {
			return
		}
		path = append(path, node.Val)
		if needed == node.Val && node.Left == nil && node.Right == nil {
			found = append(found, slices.Clone(path))
		}
		visit(node.Left, needed-node.Val)
		visit(node.Right, needed-node.Val)
		path = path[:len(path)-1] // Leave the path as it was found.
	}
	visit(root, targetSum)
	return found
}
