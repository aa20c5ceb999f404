//! One boundary search, used twice. O(log n).

impl Solution {
    pub fn search_range(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let first_at_least = |value: i32| {
            let (mut low, mut high) = (0, nums.len());
            while low < high {
                let middle = low + (high - low) / 2;
                if nums[middle] < value {
                    low = middle + 1;
                } else {
                    high = middle; // Even on a match: an earlier one may exist.
                }
            }
            low as i32
        };
        let (first, last) = (first_at_least(target), first_at_least(target + 1) - 1);
        if first <= last {
            vec![first, last]
        } else {
            vec![-1, -1]
        }
    }
}
