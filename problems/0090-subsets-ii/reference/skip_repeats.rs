//! Tries each distinct value once at each step. O(n 2ⁿ).

fn extend(nums: &[i32], start: usize, chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    found.push(chosen.clone());
    for index in start..nums.len() {
        // A later copy of a value would only repeat the first copy's branch.
        if index == start || nums[index] != nums[index - 1] {
            chosen.push(nums[index]);
            extend(nums, index + 1, chosen, found);
            chosen.pop();
        }
    }
}

impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut found = Vec::new();
        extend(&nums, 0, &mut Vec::new(), &mut found);
        found
    }
}
