func rotateRight(head *ListNode, k int) *ListNode {
	if head == nil {
		return nil
	}
	tail, length := head, 1
	for tail.Next != nil {
		tail, length = tail.Next, length+1
	}
	tail.Next = head
	// A rotation by the whole length changes nothing, so only the remainder matters.
	for i := 0; i < length-k%length; i++ {
		tail = tail.Next
	}
	head, tail.Next = tail.Next, nil
	return head
}
