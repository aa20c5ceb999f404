//! Moves the smaller head to the end of the result. O(n).

impl Solution {
    pub fn merge_two_lists(
        mut list1: Option<Box<ListNode>>,
        mut list2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut merged = None;
        // tail is the empty link at the end of the result, so no dummy node is needed.
        let mut tail = &mut merged;
        while let (Some(first), Some(second)) = (&list1, &list2) {
            let source = if first.val <= second.val {
                &mut list1
            } else {
                &mut list2
            };
            let mut node = source.take().unwrap();
            *source = node.next.take();
            tail = &mut tail.insert(node).next;
        }
        // What is left is sorted already, so one link attaches it all.
        *tail = list1.or(list2);
        merged
    }
}
