func detectCycle(head *ListNode) *ListNode {
	for slow, fast := head, head; fast != nil && fast.Next != nil; {
		if slow, fast = slow.Next, fast.Next.Next; slow == fast {
			// From the head and from here, the same number of steps reaches the start.
			for head != slow {
				head, slow = head.Next, slow.Next
			}
			return slow
		}
	}
	return nil
}
