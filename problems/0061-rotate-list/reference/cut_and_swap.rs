//! Cuts off the last k nodes, and hangs the rest behind them. O(n).

impl Solution {
    pub fn rotate_right(mut head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_ref(), |node| node.next.as_ref()).count();
        let moved = (k as usize).checked_rem(length)?;
        let mut link = &mut head;
        for _ in 0..length - moved {
            link = &mut link.as_mut()?.next;
        }
        let mut rotated = link.take();
        let mut end = &mut rotated;
        while let Some(node) = end {
            end = &mut node.next;
        }
        *end = head;
        rotated
    }
}
