//! One pointer moves twice as fast as the other. O(n).

impl Solution {
    pub fn middle_node(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut slow, mut fast) = (&head, &head);
        while let Some(second) = fast.as_ref().and_then(|node| node.next.as_ref()) {
            slow = &slow.as_ref()?.next;
            fast = &second.next; // It reaches the end when `slow` is halfway.
        }
        slow.clone()
    }
}
