//! Find the subset sum that is nearest to half. O(n·s).

impl Solution {
    pub fn last_stone_weight_ii(stones: Vec<i32>) -> i32 {
        let total: i32 = stones.iter().sum();
        let mut can = vec![false; total as usize / 2 + 1];
        can[0] = true;
        for stone in stones {
            // Downwards, so that the stone is used once.
            for weight in (stone as usize..can.len()).rev() {
                can[weight] |= can[weight - stone as usize];
            }
        }
        total - 2 * can.iter().rposition(|&it| it).unwrap() as i32
    }
}
