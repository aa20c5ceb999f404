//! Carries a sum along, and drops it when it is negative. O(n).

impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let (mut ending_here, mut best) = (0, i32::MIN);
        for number in nums {
            // A negative sum can only harm what follows, so start afresh.
            ending_here = ending_here.max(0) + number;
            best = best.max(ending_here);
        }
        best
    }
}
