//! Sort, fix two values, and close in with two pointers. O(n³).

impl Solution {
    pub fn four_sum(mut nums: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let (n, mut found) = (nums.len(), Vec::new());
        for a in 0..n {
            if a > 0 && nums[a] == nums[a - 1] {
                continue; // This value has had its turn in this position.
            }
            for b in a + 1..n {
                if b > a + 1 && nums[b] == nums[b - 1] {
                    continue;
                }
                let (mut left, mut right) = (b + 1, n - 1);
                while left < right {
                    let four = [nums[a], nums[b], nums[left], nums[right]];
                    let total: i64 = four.map(i64::from).iter().sum();
                    if total > target.into() {
                        right -= 1;
                        continue;
                    }
                    if total == target.into() {
                        found.push(four.to_vec());
                    }
                    left += 1;
                    while left < right && nums[left] == nums[left - 1] {
                        left += 1;
                    }
                }
            }
        }
        found
    }
}
