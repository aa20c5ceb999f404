func reorderList(head *ListNode) {
	// slow stops on the last node of the first half, which includes an odd middle node.
	slow, fast := head, head
	for fast.Next != nil && fast.Next.Next != nil {
		slow, fast = slow.Next, fast.Next.Next
	}
	rest := slow.Next
	slow.Next = nil
	// Reverse the second half, so that it can be read from the end.
	var back *ListNode
	for rest != nil {
		following := rest.Next
		rest.Next = back
		back, rest = rest, following
	}
	// Take one node from each half in turn.
	for front := head; back != nil; {
		nextFront, nextBack := front.Next, back.Next
		front.Next, back.Next = back, nextFront
		front, back = nextFront, nextBack
	}
}
