func oddEvenList(head *ListNode) *ListNode {
	if head == nil {
		return nil
	}
	odd, firstEven, even := head, head.Next, head.Next
	// Each chain's next node is the one just after the other chain's tail.
	for even != nil && even.Next != nil {
		odd.Next = even.Next
		odd = odd.Next
		even.Next = odd.Next
		even = even.Next
	}
	odd.Next = firstEven
	return head
}
