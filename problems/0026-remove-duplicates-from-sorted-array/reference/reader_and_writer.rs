//! Keeps each element that differs from the last one kept. O(n).

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let mut kept = 1;
        for at in 1..nums.len() {
            if nums[at] != nums[kept - 1] {
                nums[kept] = nums[at];
                kept += 1;
            }
        }
        kept as i32
    }
}
