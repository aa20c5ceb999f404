//! Stops a slow pointer just before the middle. O(n).

impl Solution {
    pub fn delete_middle(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        // Safe Rust cannot read through one pointer while another may write, so the fast one goes first.
        let (mut fast, mut steps) = (&head, 0);
        while let Some(second) = fast.as_ref().and_then(|node| node.next.as_ref()) {
            fast = &second.next;
            steps += 1;
        }
        let mut dummy = ListNode { val: 0, next: head };
        let mut slow = &mut dummy;
        for _ in 0..steps {
            slow = slow.next.as_mut()?;
        }
        slow.next = slow.next.take()?.next;
        dummy.next
    }
}
