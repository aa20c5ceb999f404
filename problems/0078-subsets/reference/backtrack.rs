//! Adds each later number in turn, and undoes it. O(n 2ⁿ).

fn extend(nums: &[i32], start: usize, chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    // Every state of the search is a subset.
    found.push(chosen.clone());
    for index in start..nums.len() {
        chosen.push(nums[index]);
        extend(nums, index + 1, chosen, found);
        chosen.pop();
    }
}

impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        extend(&nums, 0, &mut Vec::new(), &mut found);
        found
    }
}
