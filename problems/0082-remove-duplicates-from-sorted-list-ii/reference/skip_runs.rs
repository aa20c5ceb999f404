//! Unlinks each run that is longer than one node. O(n).

impl Solution {
    pub fn delete_duplicates(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut dummy = ListNode { val: 0, next: head };
        let mut kept = &mut dummy;
        while let Some(mut first) = kept.next.take() {
            let mut after = first.next.take();
            let mut is_alone = true;
            while after.as_ref().is_some_and(|node| node.val == first.val) {
                after = after?.next;
                is_alone = false;
            }
            // If the run is dropped, kept stays where it is, because the next run may have to go too.
            if is_alone {
                kept = kept.next.insert(first);
            }
            kept.next = after;
        }
        dummy.next
    }
}
