func partition(head *ListNode, x int) *ListNode {
	small, large := &ListNode{}, &ListNode{}
	smallTail, largeTail := small, large
	for ; head != nil; head = head.Next {
		if head.Val < x {
			smallTail.Next = head
			smallTail = head
		} else {
			largeTail.Next = head
			largeTail = head
		}
	}
	// The last large node may still point at a small one, which would make a cycle.
	largeTail.Next = nil
	smallTail.Next = large.Next
	return small.Next
}
