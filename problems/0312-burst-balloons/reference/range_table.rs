//! For each range, narrowest first, tries every balloon as the last one burst. O(n³).

impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let row = [&[1], &nums[..], &[1]].concat();
        let size = row.len();
        // best[left][right] is the most earned by bursting everything strictly between the two.
        let mut best = vec![vec![0; size]; size];
        for width in 2..size {
            for left in 0..size - width {
                let right = left + width;
                let ends = row[left] * row[right];
                // By the time the last balloon bursts, its neighbours are the two ends.
                best[left][right] = (left + 1..right)
                    .map(|last| best[left][last] + best[last][right] + ends * row[last])
                    .fold(0, i32::max);
            }
        }
        best[0][size - 1]
    }
}
