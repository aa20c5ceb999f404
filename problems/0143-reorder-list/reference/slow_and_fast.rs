//! Finds the middle, reverses what follows, and alternates. O(n).

impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        // Safe Rust cannot read through one pointer while another may write, so the fast one goes first.
        let fast =
            std::iter::successors(head.as_deref(), |node| node.next.as_ref()?.next.as_deref());
        let steps = fast.count();
        let mut slow = &mut *head;
        for _ in 0..steps {
            slow = &mut slow.as_mut().unwrap().next;
        }
        // Reverse the second half, so that it can be read from the end.
        let (mut rest, mut back) = (slow.take(), None);
        while let Some(mut node) = rest {
            rest = node.next;
            node.next = back;
            back = Some(node);
        }
        // Take one node from each half in turn.
        let mut front = head;
        while let Some(mut node) = back {
            let before = front.as_mut().unwrap();
            back = node.next;
            node.next = before.next.take();
            front = &mut before.next.insert(node).next;
        }
    }
}
