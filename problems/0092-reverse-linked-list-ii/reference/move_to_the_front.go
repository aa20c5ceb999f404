func reverseBetween(head *ListNode, left int, right int) *ListNode {
	dummy := &ListNode{Next: head}
	before := dummy
	for i := 1; i < left; i++ {
		before = before.Next
	}
	// The part's first node ends up last, and always leads to the untouched rest.
	tail := before.Next
	for i := left; i < right; i++ {
		moved := tail.Next
		tail.Next = moved.Next
		moved.Next = before.Next
		before.Next = moved
	}
	return dummy.Next
}
