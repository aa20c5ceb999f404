func keepEven(head *ListNode) *ListNode {
	dummy := &ListNode{}
	tail := dummy
	for ; head != nil; head = head.Next {
		if head.Val%2 == 0 {
			tail.Next = head
			tail = head
		}
	}
	tail.Next = nil // It may still point into the old list.
	return dummy.Next
}
