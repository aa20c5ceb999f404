//! Binary search on the largest sum. O(n log sum).

impl Solution {
    pub fn split_array(nums: Vec<i32>, k: i32) -> i32 {
        let pieces = |limit| {
            let (mut count, mut total) = (1, 0);
            for &value in &nums {
                if total + value > limit {
                    (count, total) = (count + 1, 0); // Cut only when you must.
                }
                total += value;
            }
            count
        };
        let (mut low, mut high): (i32, i32) = (*nums.iter().max().unwrap(), nums.iter().sum());
        while low < high {
            let middle = low + (high - low) / 2;
            if pieces(middle) <= k {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
