//! Adds a column at a time. O(max(m, n)).

impl Solution {
    pub fn add_two_numbers(
        mut l1: Option<Box<ListNode>>,
        mut l2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut sum = None;
        // tail is the empty link at the end of the result, so no dummy node is needed.
        let mut tail = &mut sum;
        let mut carry = 0;
        // A carry out of the last column needs a node of its own.
        while l1.is_some() || l2.is_some() || carry > 0 {
            for list in [&mut l1, &mut l2] {
                if let Some(node) = list.take() {
                    carry += node.val;
                    *list = node.next;
                }
            }
            tail = &mut tail.insert(Box::new(ListNode::new(carry % 10))).next;
            carry /= 10;
        }
        sum
    }
}
