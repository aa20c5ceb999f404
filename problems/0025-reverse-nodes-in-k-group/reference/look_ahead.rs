//! Checks that a group is full, then reverses it onto what follows. O(n).

impl Solution {
    pub fn reverse_k_group(head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let mut dummy = ListNode { val: 0, next: head };
        let mut before = &mut dummy;
        loop {
            let mut after = &mut before.next;
            for _ in 0..k {
                match after {
                    Some(node) => after = &mut node.next,
                    None => return dummy.next,
                }
            }
            // Reversing onto the nodes after the group connects the group's far end at once.
            let mut done = after.take();
            let mut rest = before.next.take();
            while let Some(mut node) = rest {
                rest = node.next;
                node.next = done;
                done = Some(node);
            }
            before.next = done;
            // A box has one owner, so the group's new last node must be reached by walking.
            for _ in 0..k {
                before = before.next.as_mut()?;
            }
        }
    }
}
