func construct(grid [][]int) *Node {
	var build func(top, left, size int) *Node
	build = func(top, left, size int) *Node {
		if size == 1 {
			return &Node{Val: grid[top][left] == 1, IsLeaf: true}
		}
		half := size / 2
		a, b := build(top, left, half), build(top, left+half, half)
		c, d := build(top+half, left, half), build(top+half, left+half, half)
		for _, part := range []*Node{a, b, c, d} {
			if !part.IsLeaf || part.Val != a.Val {
				return &Node{Val: true, TopLeft: a, TopRight: b, BottomLeft: c, BottomRight: d}
			}
		}
		return a // One leaf stands for the whole square.
	}
	return build(0, 0, len(grid))
}
