//! Keeps an element unless the output already ends with two of it. O(n).

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let mut kept = 0;
        for at in 0..nums.len() {
            if kept < 2 || nums[at] != nums[kept - 2] {
                nums[kept] = nums[at];
                kept += 1;
            }
        }
        kept as i32
    }
}
