//! Reverses the first half, and walks outwards from the middle. O(n).

fn values(list: &Option<Box<ListNode>>) -> impl Iterator<Item = i32> {
    std::iter::successors(list.as_ref(), |node| node.next.as_ref()).map(|node| node.val)
}

impl Solution {
    pub fn pair_sum(mut head: Option<Box<ListNode>>) -> i32 {
        let mut reversed = None;
        // Safe Rust cannot run a fast pointer over links that are changing, so the nodes are counted.
        for _ in 0..values(&head).count() / 2 {
            let mut node = head.unwrap();
            head = std::mem::replace(&mut node.next, reversed);
            reversed = Some(node);
        }
        values(&reversed)
            .zip(values(&head))
            .map(|(a, b)| a + b)
            .max()
            .unwrap()
    }
}
