//! Total each value, and never take two neighbours. O(n + m).

impl Solution {
    pub fn delete_and_earn(nums: Vec<i32>) -> i32 {
        let mut points = vec![0; *nums.iter().max().unwrap() as usize + 1];
        for number in nums {
            points[number as usize] += number;
        }
        // The most from the values up to two back, and up to one back.
        let (mut before, mut best) = (0, 0);
        for earned in points {
            (before, best) = (best, best.max(before + earned));
        }
        best
    }
}
