//! Relink each pair behind the node before it. O(n).

impl Solution {
    pub fn swap_pairs(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut link = &mut head; // The link that leads to the next pair.
        while link.as_ref().is_some_and(|first| first.next.is_some()) {
            let mut first = link.take().unwrap();
            let mut second = first.next.take().unwrap();
            first.next = second.next.take();
            link = &mut link.insert(second).next.insert(first).next;
        }
        head
    }
}
