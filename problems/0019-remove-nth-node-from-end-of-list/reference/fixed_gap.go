func removeNthFromEnd(head *ListNode, n int) *ListNode {
	// The dummy gives the head a node before it, in case the head is the one to go.
	dummy := &ListNode{Next: head}
	behind, ahead := dummy, head
	for i := 0; i < n; i++ {
		ahead = ahead.Next
	}
	for ahead != nil {
		ahead, behind = ahead.Next, behind.Next
	}
	behind.Next = behind.Next.Next
	return dummy.Next
}
