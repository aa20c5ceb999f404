//! Solves the row without its first house, and without its last. O(n).

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        fn best_in_row(houses: &[i32]) -> i32 {
            let (mut earlier, mut best) = (0, 0);
            for cash in houses {
                (earlier, best) = (best, best.max(earlier + cash));
            }
            best
        }

        match nums[..] {
            [only] => only,
            // Every plan spares at least one of the two ends.
            _ => best_in_row(&nums[1..]).max(best_in_row(&nums[..nums.len() - 1])),
        }
    }
}
