func reverseKGroup(head *ListNode, k int) *ListNode {
	dummy := &ListNode{Next: head}
	before := dummy
	for {
		first, after := before.Next, before.Next
		for size := 0; size < k; size++ {
			if after == nil {
				return dummy.Next
			}
			after = after.Next
		}
		// Reversing onto the node after the group connects the group's far end at once.
		done, node := after, first
		for node != after {
			following := node.Next
			node.Next = done
			done, node = node, following
		}
		before.Next = done
		// The group's old first node is now its last.
		before = first
	}
}
