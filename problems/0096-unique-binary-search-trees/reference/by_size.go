func numTrees(n int) int {
	trees := make([]int, n+1)
	trees[0] = 1 // There is one empty tree.
	for size := 1; size <= n; size++ {
		for left := range size {
			trees[size] += trees[left] * trees[size-1-left]
		}
	}
	return trees[n]
}
