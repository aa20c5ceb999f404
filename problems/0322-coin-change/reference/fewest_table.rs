//! Finds the fewest coins for every amount up to the target. O(k · amount).

impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let mut fewest: Vec<Option<i32>> = vec![Some(0)];
        for total in 1..=amount {
            let rest = coins
                .iter()
                .filter(|&&coin| coin <= total)
                .filter_map(|&coin| fewest[(total - coin) as usize])
                .min();
            fewest.push(rest.map(|count| count + 1));
        }
        fewest[amount as usize].unwrap_or(-1)
    }
}
