type BSTIterator struct {
	stack []*TreeNode
}

func Constructor(root *TreeNode) BSTIterator {
	iterator := BSTIterator{}
	iterator.pushLeft(root)
	return iterator
}

func (this *BSTIterator) pushLeft(node *TreeNode) {
	for ; node != nil; node = node.Left {
		this.stack = append(this.stack, node)
	}
}

func (this *BSTIterator) Next() int {
	node := this.stack[len(this.stack)-1]
	this.stack = this.stack[:len(this.stack)-1]
	this.pushLeft(node.Right) // Its right subtree comes before the rest of the stack.
	return node.Val
}

func (this *BSTIterator) HasNext() bool {
	return len(this.stack) > 0
}
