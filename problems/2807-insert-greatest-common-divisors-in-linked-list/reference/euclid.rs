//! Splice in each pair's divisor, by Euclid's method. O(n log m).

impl Solution {
    pub fn insert_greatest_common_divisors(
        mut head: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut node = head.as_mut()?;
        while let Some(after) = node.next.take() {
            let val = Self::gcd(node.val, after.val);
            let between = node.next.insert(Box::new(ListNode::new(val)));
            node = between.next.insert(after); // Step over the new node.
        }
        head
    }

    fn gcd(a: i32, b: i32) -> i32 {
        if b == 0 { a } else { Self::gcd(b, a % b) }
    }
}
