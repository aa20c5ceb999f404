//! Shrinks the window for as long as its sum is enough. O(n).

impl Solution {
    pub fn min_sub_array_len(target: i32, nums: Vec<i32>) -> i32 {
        let (mut start, mut sum, mut best) = (0, 0, usize::MAX);
        for (end, number) in nums.iter().enumerate() {
            sum += number;
            while sum >= target {
                best = best.min(end + 1 - start);
                sum -= nums[start];
                start += 1;
            }
        }
        if best == usize::MAX { 0 } else { best as i32 }
    }
}
