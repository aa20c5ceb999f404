//! Keeps the best hauls of the last two prefixes. O(n).

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        // best may use the previous house, while earlier stops one house short of it.
        let (mut earlier, mut best) = (0, 0);
        for cash in nums {
            (earlier, best) = (best, best.max(earlier + cash));
        }
        best
    }
}
