//! Counts the full groups, and moves each, reversed, to the result. O(n).

impl Solution {
    pub fn reverse_k_group(mut head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut result = None;
        let mut tail = &mut result;
        for _ in 0..length / k as usize {
            for _ in 0..k {
                let mut node = head?;
                head = std::mem::replace(&mut node.next, tail.take());
                *tail = Some(node);
            }
            while let Some(node) = tail {
                tail = &mut node.next;
            }
        }
        *tail = head;
        result
    }
}
