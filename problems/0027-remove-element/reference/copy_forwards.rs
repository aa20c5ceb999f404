//! Copies the elements that stay to the front. O(n).

impl Solution {
    pub fn remove_element(nums: &mut Vec<i32>, val: i32) -> i32 {
        let mut kept = 0;
        for at in 0..nums.len() {
            if nums[at] != val {
                nums[kept] = nums[at];
                kept += 1;
            }
        }
        kept as i32
    }
}
