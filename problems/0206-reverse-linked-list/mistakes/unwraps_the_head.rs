//! verdict: runtime_error
//! hint: the list may be empty

impl Solution {
    pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut reversed = head.take();
        head = reversed.as_mut().unwrap().next.take();
        while let Some(mut node) = head {
            head = std::mem::replace(&mut node.next, reversed);
            reversed = Some(node);
        }
        reversed
    }
}
