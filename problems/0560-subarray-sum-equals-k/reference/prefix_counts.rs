//! Count each prefix sum in a hash map. O(n).

use std::collections::HashMap;

impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        // How often each prefix sum has occurred. The empty prefix has the sum 0.
        let mut seen = HashMap::from([(0, 1)]);
        let (mut total, mut count) = (0, 0);
        for value in nums {
            total += value;
            count += seen.get(&(total - k)).unwrap_or(&0);
            *seen.entry(total).or_insert(0) += 1;
        }
        count
    }
}
