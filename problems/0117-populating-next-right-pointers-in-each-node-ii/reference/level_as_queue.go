func connect(root *Node) *Node {
	for node := root; node != nil; {
		dummy := Node{} // The level below is built behind this node.
		tail := &dummy
		for ; node != nil; node = node.Next {
			for _, child := range [2]*Node{node.Left, node.Right} {
				if child != nil {
					tail.Next = child
					tail = child
				}
			}
		}
		node = dummy.Next
	}
	return root
}
