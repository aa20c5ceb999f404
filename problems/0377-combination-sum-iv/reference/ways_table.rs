//! The ways to make each total, from small to large. O(n·t).

impl Solution {
    pub fn combination_sum4(nums: Vec<i32>, target: i32) -> i32 {
        let mut ways = vec![0_u32; target as usize + 1];
        ways[0] = 1;
        for total in 1..ways.len() {
            for &number in nums.iter().filter(|&&it| it as usize <= total) {
                // A total that the answer does not use may be huge.
                ways[total] = ways[total].saturating_add(ways[total - number as usize]);
            }
        }
        ways[target as usize].try_into().expect("the answer fits")
    }
}
