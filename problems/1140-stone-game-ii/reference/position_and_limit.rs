//! The most that the mover gets, for each position and M. O(n³).

impl Solution {
    pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
        let (n, mut suffix) = (piles.len(), piles);
        for i in (1..n).rev() {
            suffix[i - 1] += suffix[i];
        }
        Self::most(0, 1, &suffix, &mut vec![vec![0; n]; n])
    }

    fn most(start: usize, m: usize, suffix: &[i32], memo: &mut [Vec<i32>]) -> i32 {
        if start + 2 * m >= suffix.len() {
            return suffix[start];
        }
        if memo[start][m] == 0 {
            // The mover gets whatever the opponent does not.
            let theirs = (1..=2 * m).map(|x| Self::most(start + x, m.max(x), suffix, memo));
            memo[start][m] = suffix[start] - theirs.min().unwrap();
        }
        memo[start][m]
    }
}
