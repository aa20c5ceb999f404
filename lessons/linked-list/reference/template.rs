impl Solution {
    pub fn keep_even(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut dummy = Box::new(ListNode::new(0));
        let mut tail = &mut dummy;
        while let Some(mut node) = head {
            head = node.next.take(); // `take` also cuts the node off from the old list.
            if node.val % 2 == 0 {
                tail = tail.next.insert(node);
            }
        }
        dummy.next
    }
}
