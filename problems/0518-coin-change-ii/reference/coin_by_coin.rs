//! Brings in one kind of coin at a time. O(k · amount).

impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let amount = amount as usize;
        let mut ways = vec![0_u32; amount + 1];
        ways[0] = 1;
        // With the coins in the outer loop, each handful is built in only one order.
        for coin in coins.into_iter().map(|coin| coin as usize) {
            for total in coin..=amount {
                // Amounts that do not lead to the target can have far more ways than it has.
                ways[total] = ways[total].saturating_add(ways[total - coin]);
            }
        }
        i32::try_from(ways[amount]).expect("the answer fits")
    }
}
