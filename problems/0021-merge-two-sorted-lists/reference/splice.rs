//! Moves the smaller head to the end of the result. O(n).

impl Solution {
    pub fn merge_two_lists(
        mut list1: Option<Box<ListNode>>,
        mut list2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut merged = None;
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
        *tail = list1.or(list2);
        merged
    }
}
