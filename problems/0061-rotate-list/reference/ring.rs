//! Makes the same cut and the same join as a ring would. O(n).

impl Solution {
    pub fn rotate_right(head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let mut head = head?;
        let length = std::iter::successors(Some(&head), |node| node.next.as_ref()).count();
        // Boxes cannot form a ring, so the cut comes before the join.
        let mut tail = &mut head;
        for _ in 1..length - k as usize % length {
            tail = tail.next.as_mut()?;
        }
        let Some(mut new_head) = tail.next.take() else {
            return Some(head);
        };
        let mut tail = &mut new_head;
        while tail.next.is_some() {
            tail = tail.next.as_mut()?;
        }
        tail.next = Some(head);
        Some(new_head)
    }
}
