//! For each range, tries every balloon as the last one burst. O(n³).

impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let row = [&[1], &nums[..], &[1]].concat();
        let mut best = vec![vec![0; row.len()]; row.len()];
        for left in (0..row.len()).rev() {
            for right in left + 2..row.len() {
                for last in left + 1..right {
                    let earned =
                        best[left][last] + best[last][right] + row[left] * row[last] * row[right];
                    best[left][right] = best[left][right].max(earned);
                }
            }
        }
        best[0][row.len() - 1]
    }
}
