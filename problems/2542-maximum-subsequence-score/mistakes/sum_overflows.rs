//! verdict: wrong_answer
//! hint: the sum alone can pass 32 bits

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn max_score(nums1: Vec<i32>, nums2: Vec<i32>, k: i32) -> i64 {
        let mut pairs: Vec<(i32, i32)> = nums2.into_iter().zip(nums1).collect();
        pairs.sort_unstable_by_key(|&(minimum, _)| Reverse(minimum));
        let mut chosen = BinaryHeap::new();
        let (mut sum, mut best) = (0, 0);
        for (minimum, value) in pairs {
            chosen.push(Reverse(value));
            sum += i64::from(value);
            if chosen.len() == k as usize {
                best = best.max(i64::from(sum as i32) * i64::from(minimum));
                sum -= i64::from(chosen.pop().unwrap().0);
            }
        }
        best
    }
}
