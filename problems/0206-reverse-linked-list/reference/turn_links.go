func reverseList(head *ListNode) *ListNode {
	var previous *ListNode
	for head != nil {
		// Save the rest of the list before the only link to it is overwritten.
		following := head.Next
		head.Next = previous
		previous, head = head, following
	}
	return previous
}
