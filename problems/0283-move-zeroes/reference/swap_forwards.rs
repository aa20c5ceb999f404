//! Swaps each nonzero number to the end of those before it. O(n).

impl Solution {
    pub fn move_zeroes(nums: &mut Vec<i32>) {
        // The first `kept` numbers are final, and only zeros lie between them and `at`.
        let mut kept = 0;
        for at in 0..nums.len() {
            if nums[at] != 0 {
                nums.swap(kept, at);
                kept += 1;
            }
        }
    }
}
