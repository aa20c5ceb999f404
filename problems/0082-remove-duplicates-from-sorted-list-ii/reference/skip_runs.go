func deleteDuplicates(head *ListNode) *ListNode {
	dummy := &ListNode{Next: head}
	kept := dummy
	for kept.Next != nil {
		first, after := kept.Next, kept.Next.Next
		for after != nil && after.Val == first.Val {
			after = after.Next
		}
		if after == first.Next {
			kept = first
		} else {
			// kept stays where it is, because the next run may have to go too.
			kept.Next = after
		}
	}
	return dummy.Next
}
