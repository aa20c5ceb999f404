//! The lead of the player to move, from each position. O(n).

impl Solution {
    pub fn stone_game_iii(stone_value: Vec<i32>) -> String {
        let n = stone_value.len();
        let mut lead = vec![0; n + 1]; // How far the player to move can finish ahead.
        for start in (0..n).rev() {
            let (mut taken, mut best) = (0, i32::MIN);
            for last in start..n.min(start + 3) {
                taken += stone_value[last];
                best = best.max(taken - lead[last + 1]);
            }
            lead[start] = best;
        }
        let winner = match lead[0] {
            1.. => "Alice",
            0 => "Tie",
            _ => "Bob",
        };
        winner.to_owned()
    }
}
