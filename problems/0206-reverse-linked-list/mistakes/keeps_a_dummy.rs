//! verdict: wrong_answer
//! hint: a dummy node must not stay in the new list

impl Solution {
    pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut reversed = Some(Box::new(ListNode::new(0)));
        while let Some(mut node) = head {
            head = std::mem::replace(&mut node.next, reversed);
            reversed = Some(node);
        }
        reversed
    }
}
