func insertGreatestCommonDivisors(head *ListNode) *ListNode {
	for node := head; node.Next != nil; node = node.Next.Next { // Step over the new node.
		node.Next = &ListNode{gcd(node.Val, node.Next.Val), node.Next}
	}
	return head
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
