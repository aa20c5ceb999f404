//! verdict: wrong_answer
//! hint: the list can have 5000 nodes, so a small buffer will not hold it

impl Solution {
    pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let values: Vec<i32> = std::iter::successors(head.as_deref(), |node| node.next.as_deref())
            .map(|node| node.val)
            .take(4096)
            .collect();
        values
            .into_iter()
            .fold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}
