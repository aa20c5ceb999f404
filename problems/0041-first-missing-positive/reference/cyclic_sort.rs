//! Put each value at its own index. O(n).

impl Solution {
    pub fn first_missing_positive(mut nums: Vec<i32>) -> i32 {
        let n = nums.len();
        for i in 0..n {
            // Testing what the home holds also ends the loop at a repeat.
            while (1..=n as i32).contains(&nums[i]) && nums[nums[i] as usize - 1] != nums[i] {
                let home = nums[i] as usize - 1;
                nums.swap(i, home);
            }
        }
        (0..n).find(|&i| nums[i] != i as i32 + 1).unwrap_or(n) as i32 + 1
    }
}
