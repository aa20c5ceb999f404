func isPalindrome(head *ListNode) bool {
	slow := head
	for fast := head; fast != nil && fast.Next != nil; fast = fast.Next.Next {
		slow = slow.Next
	}
	var back *ListNode // The second half, reversed.
	for slow != nil {
		slow.Next, back, slow = back, slow, slow.Next
	}
	for ; back != nil; head, back = head.Next, back.Next {
		if head.Val != back.Val {
			return false
		}
	}
	return true
}
