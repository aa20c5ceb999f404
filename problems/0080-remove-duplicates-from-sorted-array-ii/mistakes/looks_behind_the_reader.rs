//! verdict: wrong_answer
//! hint: the elements just behind the reader may have been overwritten

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let mut kept = 0;
        for at in 0..nums.len() {
            if kept < 2 || nums[at] != nums[at - 2] {
                nums[kept] = nums[at];
                kept += 1;
            }
        }
        kept as i32
    }
}
