func getIntersectionNode(headA, headB *ListNode) *ListNode {
	step := func(node, otherHead *ListNode) *ListNode {
		if node == nil {
			return otherHead
		}
		return node.Next
	}
	a, b := headA, headB
	for a != b { // Both walk A and B in all, so they end up in step.
		a, b = step(a, headB), step(b, headA)
	}
	return a
}
