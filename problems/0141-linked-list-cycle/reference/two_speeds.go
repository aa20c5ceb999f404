func hasCycle(head *ListNode) bool {
	slow, fast := head, head
	for fast != nil && fast.Next != nil {
		slow, fast = slow.Next, fast.Next.Next
		// Compare the nodes themselves, since values can repeat.
		if slow == fast {
			return true
		}
	}
	return false
}
