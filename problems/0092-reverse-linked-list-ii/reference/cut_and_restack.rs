//! Takes the part's nodes off, and puts each back in front of the rest. O(n).

impl Solution {
    pub fn reverse_between(
        mut head: Option<Box<ListNode>>,
        left: i32,
        right: i32,
    ) -> Option<Box<ListNode>> {
        let mut link = &mut head;
        for _ in 1..left {
            link = &mut link.as_mut()?.next;
        }
        let mut part = Vec::with_capacity((right - left + 1) as usize);
        for _ in left..=right {
            let mut node = link.take()?;
            *link = node.next.take();
            part.push(node);
        }
        for mut node in part {
            node.next = link.take();
            *link = Some(node);
        }
        head
    }
}
