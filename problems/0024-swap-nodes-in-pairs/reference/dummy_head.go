func swapPairs(head *ListNode) *ListNode {
	dummy := &ListNode{Next: head} // So the first pair has a node before it too.
	for before := dummy; before.Next != nil && before.Next.Next != nil; {
		first, second := before.Next, before.Next.Next
		before.Next, second.Next, first.Next = second, first, second.Next
		before = first
	}
	return dummy.Next
}
