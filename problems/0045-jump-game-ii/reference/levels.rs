//! Go from each block of positions to the next. O(n).

impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        // The positions from first to last need exactly this many jumps.
        let (mut first, mut last, mut jumps) = (0, 0, 0);
        while last < nums.len() - 1 {
            let reach = (first..=last)
                .map(|at| at + nums[at] as usize)
                .max()
                .unwrap();
            (first, last) = (last + 1, reach);
            jumps += 1;
        }
        jumps
    }
}
