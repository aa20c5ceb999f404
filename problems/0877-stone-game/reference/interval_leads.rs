//! The mover's lead on each subarray. O(n²).

impl Solution {
    pub fn stone_game(piles: Vec<i32>) -> bool {
        let n = piles.len();
        let mut lead = piles.clone(); // lead[right] is the mover's lead on piles[left..=right].
        for left in (0..n).rev() {
            for right in left + 1..n {
                lead[right] = (piles[left] - lead[right]).max(piles[right] - lead[right - 1]);
            }
        }
        lead[n - 1] > 0
    }
}
