//! For each range, tries every balloon as the last one burst. O(n³).

impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let row = [&[1], &nums[..], &[1]].concat();
        // Each range is kept under both its ends, so that the inner loop reads along rows.
        let mut best = vec![vec![0; row.len()]; row.len()];
        for left in (0..row.len()).rev() {
            for right in left + 2..row.len() {
                let (from_left, from_right, ends) =
                    (&best[left], &best[right], row[left] * row[right]);
                let earned = |last: usize| from_left[last] + from_right[last] + ends * row[last];
                let most = (left + 1..right).map(earned).fold(0, i32::max);
                best[left][right] = most;
                best[right][left] = most;
            }
        }
        best[0][row.len() - 1]
    }
}
