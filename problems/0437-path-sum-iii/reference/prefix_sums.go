func pathSum(root *TreeNode, targetSum int) int {
	seen := map[int]int{0: 1} // The prefix sums above the current node.
	var count func(node *TreeNode, above int) int
	count = func(node *TreeNode, above int) int {
		if node == nil {
			return 0
		}
		total := above + node.Val
		paths := seen[total-targetSum]
		seen[total]++
		paths += count(node.Left, total) + count(node.Right, total)
		seen[total]-- // Other branches must not see this node.
		return paths
	}
	return count(root, 0)
}
