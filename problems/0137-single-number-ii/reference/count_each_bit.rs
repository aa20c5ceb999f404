//! Counts each bit position modulo 3. O(32n).

impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        let mut lone = 0;
        for bit in 0..32 {
            let count: i32 = nums.iter().map(|number| (number >> bit) & 1).sum();
            lone |= (count % 3) << bit;
        }
        lone
    }
}
