func deleteDuplicates(head *ListNode) *ListNode {
	for node := head; node != nil; node = node.Next {
		for node.Next != nil && node.Next.Val == node.Val { // There may be several copies.
			node.Next = node.Next.Next
		}
	}
	return head
}
