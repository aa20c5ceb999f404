//! Cuts off the second half, reverses it, and weaves it into the first. O(n).

impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut cut = &mut *head;
        for _ in 0..length.div_ceil(2) {
            cut = &mut cut.as_mut().unwrap().next;
        }
        let mut rest = cut.take();
        let mut reversed = None;
        while let Some(mut node) = rest {
            rest = std::mem::replace(&mut node.next, reversed);
            reversed = Some(node);
        }
        let mut link = head;
        while let Some(mut node) = reversed {
            let front = link.as_mut().unwrap();
            reversed = std::mem::replace(&mut node.next, front.next.take());
            link = &mut front.next.insert(node).next;
        }
    }
}
