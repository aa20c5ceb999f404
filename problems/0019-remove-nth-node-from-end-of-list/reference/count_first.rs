//! Counts the nodes, then walks to the link that must change. O(length).

impl Solution {
    pub fn remove_nth_from_end(mut head: Option<Box<ListNode>>, n: i32) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut link = &mut head;
        for _ in 0..length - n as usize {
            link = &mut link.as_mut()?.next;
        }
        *link = link.take()?.next;
        head
    }
}
