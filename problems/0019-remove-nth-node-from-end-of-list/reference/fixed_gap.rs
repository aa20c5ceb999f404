//! Lets one pointer start n nodes ahead, and moves another as far as it has left to go. O(length).

impl Solution {
    pub fn remove_nth_from_end(head: Option<Box<ListNode>>, n: i32) -> Option<Box<ListNode>> {
        // Safe Rust cannot read through one pointer while another may write, so the leader goes first.
        let ahead =
            std::iter::successors(head.as_deref(), |node| node.next.as_deref()).skip(n as usize);
        let steps = ahead.count();
        let mut dummy = ListNode { val: 0, next: head };
        let mut behind = &mut dummy;
        for _ in 0..steps {
            behind = behind.next.as_mut()?;
        }
        behind.next = behind.next.take()?.next;
        dummy.next
    }
}
