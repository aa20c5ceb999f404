func cloneGraph(node *Node) *Node {
	if node == nil {
		return nil
	}
	copies := map[*Node]*Node{}
	var clone func(old *Node) *Node
	clone = func(old *Node) *Node {
		if known, ok := copies[old]; ok {
			return known
		}
		made := &Node{Val: old.Val}
		copies[old] = made // First, since a cycle may lead back here.
		for _, neighbor := range old.Neighbors {
			made.Neighbors = append(made.Neighbors, clone(neighbor))
		}
		return made
	}
	return clone(node)
}
