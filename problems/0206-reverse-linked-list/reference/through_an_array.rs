//! Copies the values out, and builds a new list. O(n).

impl Solution {
    pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let values: Vec<i32> = std::iter::successors(head.as_deref(), |node| node.next.as_deref())
            .map(|node| node.val)
            .collect();
        values
            .into_iter()
            .fold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}
