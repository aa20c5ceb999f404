func pairSum(head *ListNode) int {
	slow, fast := head, head
	var back *ListNode
	for fast != nil {
		// fast moves first, before the link under slow is turned round.
		fast = fast.Next.Next
		following := slow.Next
		slow.Next = back
		back, slow = slow, following
	}
	best := 0
	for ; slow != nil; back, slow = back.Next, slow.Next {
		best = max(best, back.Val+slow.Val)
	}
	return best
}
