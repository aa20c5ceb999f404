//! Counts the nodes, then walks to the middle link. O(n).

impl Solution {
    pub fn delete_middle(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_ref(), |node| node.next.as_ref()).count();
        let mut link = &mut head;
        for _ in 0..length / 2 {
            link = &mut link.as_mut()?.next;
        }
        *link = link.take()?.next;
        head
    }
}
