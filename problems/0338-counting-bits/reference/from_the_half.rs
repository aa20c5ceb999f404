//! A number has the ones of its half, and one more if it is odd. O(n).

impl Solution {
    pub fn count_bits(n: i32) -> Vec<i32> {
        let mut counts = vec![0; n as usize + 1];
        for number in 1..counts.len() {
            counts[number] = counts[number / 2] + (number % 2) as i32;
        }
        counts
    }
}
