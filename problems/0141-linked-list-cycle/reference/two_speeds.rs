//! Two walkers of different speeds. O(n).
//!
//! A list of boxes cannot loop, so the nodes here are indexes, and `next` holds their links.

impl Solution {
    pub fn has_cycle(head: Option<Box<ListNode>>, pos: i32) -> bool {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut next: Vec<Option<usize>> = (1..length).map(Some).collect();
        next.push(usize::try_from(pos).ok());

        let step = |node: Option<usize>| next[node?];
        let (mut slow, mut fast) = (Some(0), Some(0));
        loop {
            slow = step(slow);
            fast = step(step(fast));
            if fast.is_none() {
                return false;
            }
            if slow == fast {
                return true;
            }
        }
    }
}
