func deleteMiddle(head *ListNode) *ListNode {
	// Starting one node early leaves slow just before the middle.
	dummy := &ListNode{Next: head}
	slow, fast := dummy, head
	for fast != nil && fast.Next != nil {
		slow, fast = slow.Next, fast.Next.Next
	}
	slow.Next = slow.Next.Next
	return dummy.Next
}
