func sortList(head *ListNode) *ListNode {
	if head == nil || head.Next == nil {
		return head
	}
	// The head start stops slow before the middle, so two nodes split into one and one.
	slow, fast := head, head.Next.Next
	for fast != nil && fast.Next != nil {
		slow, fast = slow.Next, fast.Next.Next
	}
	back := slow.Next
	slow.Next = nil
	first, second := sortList(head), sortList(back)
	dummy := &ListNode{}
	tail := dummy
	for first != nil && second != nil {
		// After the swap, first has the smaller head.
		if second.Val < first.Val {
			first, second = second, first
		}
		tail.Next = first
		tail, first = first, first.Next
	}
	// Only first moves on, so it is the list that has run out.
	tail.Next = second
	return dummy.Next
}
