//! Finds the fewest coins for every amount up to the target. O(n·amount).

impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let target = amount as usize;
        // No answer needs more than amount coins, so amount + 1 can stand for impossible.
        let mut fewest = vec![amount + 1; target + 1];
        fewest[0] = 0;
        for total in 1..=target {
            for &coin in &coins {
                if coin as usize <= total {
                    fewest[total] = fewest[total].min(fewest[total - coin as usize] + 1);
                }
            }
        }
        if fewest[target] <= amount {
            fewest[target]
        } else {
            -1
        }
    }
}
