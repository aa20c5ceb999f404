func addTwoNumbers(l1 *ListNode, l2 *ListNode) *ListNode {
	dummy := &ListNode{}
	tail, carry := dummy, 0
	// A carry out of the last column needs a node of its own.
	for l1 != nil || l2 != nil || carry > 0 {
		total := carry
		if l1 != nil {
			total, l1 = total+l1.Val, l1.Next
		}
		if l2 != nil {
			total, l2 = total+l2.Val, l2.Next
		}
		tail.Next = &ListNode{Val: total % 10}
		tail, carry = tail.Next, total/10
	}
	return dummy.Next
}
