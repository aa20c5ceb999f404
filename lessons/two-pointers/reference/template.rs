impl Solution {
    pub fn pairs_below(nums: Vec<i32>, limit: i32) -> i32 {
        let (mut left, mut right, mut pairs) = (0, nums.len() - 1, 0);
        while left < right {
            if nums[left] + nums[right] < limit {
                pairs += right - left; // Every partner up to `right` works too.
                left += 1;
            } else {
                right -= 1; // Even the smallest partner is too large.
            }
        }
        pairs as i32
    }
}
