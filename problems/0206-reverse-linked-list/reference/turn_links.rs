//! Points each node at the one before it. O(n).

impl Solution {
    pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut previous = None;
        while let Some(mut node) = head {
            // Save the rest of the list before the only link to it is overwritten.
            head = node.next;
            node.next = previous;
            previous = Some(node);
        }
        previous
    }
}
