//! Unlink the next node while it is equal. O(n).

impl Solution {
    pub fn delete_duplicates(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut current = head.as_mut();
        while let Some(node) = current {
            // There may be several copies.
            while let Some(copy) = node.next.take_if(|next| next.val == node.val) {
                node.next = copy.next;
            }
            current = node.next.as_mut();
        }
        head
    }
}
