//! Swaps each unused number into the next position. O(n n!).

fn arrange(nums: &mut [i32], fixed: usize, found: &mut Vec<Vec<i32>>) {
    if fixed == nums.len() {
        found.push(nums.to_vec());
    }
    for index in fixed..nums.len() {
        nums.swap(fixed, index);
        arrange(nums, fixed + 1, found);
        nums.swap(fixed, index);
    }
}

impl Solution {
    pub fn permute(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        arrange(&mut nums, 0, &mut found);
        found
    }
}
