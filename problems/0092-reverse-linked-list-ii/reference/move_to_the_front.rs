//! Moves each node of the part to the part's front. O(n).

impl Solution {
    pub fn reverse_between(
        head: Option<Box<ListNode>>,
        left: i32,
        right: i32,
    ) -> Option<Box<ListNode>> {
        let mut dummy = ListNode { val: 0, next: head };
        let mut before = &mut dummy;
        for _ in 1..left {
            before = before.next.as_mut()?;
        }
        // A box has one owner, so the part's first node is held aside while the others move.
        let mut tail = before.next.take()?;
        for _ in left..right {
            let mut moved = tail.next.take()?;
            tail.next = moved.next;
            moved.next = before.next.take();
            before.next = Some(moved);
        }
        for _ in left..right {
            before = before.next.as_mut()?;
        }
        before.next = Some(tail);
        dummy.next
    }
}
