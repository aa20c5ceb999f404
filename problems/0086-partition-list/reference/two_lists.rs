//! Appends each node to one of two lists, and joins them. O(n).

impl Solution {
    pub fn partition(mut head: Option<Box<ListNode>>, x: i32) -> Option<Box<ListNode>> {
        let (mut small, mut large) = (None, None);
        let (mut small_tail, mut large_tail) = (&mut small, &mut large);
        while let Some(mut node) = head {
            // Taking the link leaves the node on its own, so neither list drags other nodes along.
            head = node.next.take();
            if node.val < x {
                small_tail = &mut small_tail.insert(node).next;
            } else {
                large_tail = &mut large_tail.insert(node).next;
            }
        }
        *small_tail = large;
        small
    }
}
