//! Keeps the lowest last value for each length. O(n log n).

impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        // endings[i] is the lowest value that ends an increasing subsequence of length i + 1.
        let mut endings = Vec::new();
        for number in nums {
            let length = endings.partition_point(|&ending| ending < number);
            if length == endings.len() {
                endings.push(number);
            } else {
                endings[length] = number;
            }
        }
        endings.len() as i32
    }
}
