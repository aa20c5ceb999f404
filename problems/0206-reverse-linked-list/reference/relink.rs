//! Moves each node to the front of a new list. O(n).

impl Solution {
    pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut reversed = None;
        while let Some(mut node) = head {
            head = std::mem::replace(&mut node.next, reversed);
            reversed = Some(node);
        }
        reversed
    }
}
