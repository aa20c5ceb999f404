func copyRandomList(head *Node) *Node {
	copies := map[*Node]*Node{}
	for node := head; node != nil; node = node.Next {
		copies[node] = &Node{Val: node.Val}
	}
	// Every copy exists by now, and looking up nil gives nil.
	for old, fresh := range copies {
		fresh.Next, fresh.Random = copies[old.Next], copies[old.Random]
	}
	return copies[head]
}
