//! Keeps each node that differs from both its neighbours. O(n).

impl Solution {
    pub fn delete_duplicates(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut kept = None;
        let (mut tail, mut previous) = (&mut kept, None);
        while let Some(mut node) = head {
            head = node.next.take();
            let value = Some(node.val);
            if value != previous && value != head.as_ref().map(|next| next.val) {
                tail = &mut tail.insert(node).next;
            }
            previous = value;
        }
        kept
    }
}
