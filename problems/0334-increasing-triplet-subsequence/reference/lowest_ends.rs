//! Keeps the lowest ends of rising runs of one and of two. O(n).

impl Solution {
    pub fn increasing_triplet(nums: Vec<i32>) -> bool {
        let (mut lowest, mut lowest_second) = (i32::MAX, i32::MAX);
        for number in nums {
            if number <= lowest {
                lowest = number;
            } else if number <= lowest_second {
                lowest_second = number;
            } else {
                return true;
            }
        }
        false
    }
}
