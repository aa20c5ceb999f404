//! Takes the best subarray, or everything but the worst. O(n).

impl Solution {
    pub fn max_subarray_sum_circular(nums: Vec<i32>) -> i32 {
        let (mut high, mut low, mut best, mut worst) = (0, 0, i32::MIN, i32::MAX);
        for number in &nums {
            high = high.max(0) + number;
            low = low.min(0) + number;
            best = best.max(high);
            worst = worst.min(low);
        }
        // If every number is negative, removing the worst subarray would leave nothing.
        if best < 0 {
            return best;
        }
        best.max(nums.iter().sum::<i32>() - worst)
    }
}
