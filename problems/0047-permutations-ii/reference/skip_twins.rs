//! Sort, and use equal values from left to right. O(n·n!).

impl Solution {
    pub fn permute_unique(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let (mut used, mut found) = (vec![false; nums.len()], Vec::new());
        Self::extend(&nums, &mut used, &mut Vec::new(), &mut found);
        found
    }

    fn extend(nums: &[i32], used: &mut [bool], path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        if path.len() == nums.len() {
            found.push(path.clone());
        }
        for i in 0..nums.len() {
            if used[i] || (i > 0 && nums[i] == nums[i - 1] && !used[i - 1]) {
                continue; // Equal values are used from left to right.
            }
            used[i] = true;
            path.push(nums[i]);
            Self::extend(nums, used, path, found);
            path.pop();
            used[i] = false;
        }
    }
}
