//! The Dutch national flag, in one pass. O(n).

impl Solution {
    pub fn sort_colors(nums: &mut Vec<i32>) {
        // `high` is one past the unread values here, so that it cannot go below 0.
        let (mut low, mut i, mut high) = (0, 0, nums.len());
        while i < high {
            match nums[i] {
                0 => {
                    nums.swap(low, i);
                    low += 1;
                    i += 1;
                }
                2 => {
                    high -= 1;
                    nums.swap(i, high); // The value that comes back is unread, so i stays.
                }
                _ => i += 1,
            }
        }
    }
}
