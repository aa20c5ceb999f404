//! Reverse the second half, and compare. O(n).

impl Solution {
    pub fn is_palindrome(mut head: Option<Box<ListNode>>) -> bool {
        // Two pointers cannot share a list that is being changed, so count, and reverse the first half.
        let length = std::iter::successors(head.as_ref(), |node| node.next.as_ref()).count();
        let mut front = None;
        for _ in 0..length / 2 {
            let mut node = head.unwrap();
            head = std::mem::replace(&mut node.next, front);
            front = Some(node);
        }
        if length % 2 == 1 {
            head = head.unwrap().next;
        }
        while let (Some(a), Some(b)) = (front, head) {
            if a.val != b.val {
                return false;
            }
            (front, head) = (a.next, b.next);
        }
        true
    }
}
