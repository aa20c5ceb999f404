//! Cuts at the middle, sorts the halves and merges them. O(n log n).

impl Solution {
    pub fn sort_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        // Safe Rust cannot hold a slow and a fast pointer at once here, so the nodes are counted.
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        if length < 2 {
            return head;
        }
        let mut slow = head.as_mut()?;
        for _ in 1..length / 2 {
            slow = slow.next.as_mut()?;
        }
        let back = slow.next.take();
        let (mut first, mut second) = (Self::sort_list(head), Self::sort_list(back));
        let mut dummy = ListNode::new(0);
        let mut tail = &mut dummy;
        while let (Some(a), Some(b)) = (&first, &second) {
            // After the swap, first has the smaller head.
            if b.val < a.val {
                std::mem::swap(&mut first, &mut second);
            }
            tail = tail.next.insert(first?);
            first = tail.next.take();
        }
        tail.next = first.or(second);
        dummy.next
    }
}
