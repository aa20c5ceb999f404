//! verdict: wrong_answer
//! hint: one fee covers both the purchase and the sale

impl Solution {
    pub fn max_profit(prices: Vec<i32>, fee: i32) -> i32 {
        let (mut free, mut holding) = (0, -prices[0] - fee);
        for price in prices {
            (free, holding) = (
                free.max(holding + price - fee),
                holding.max(free - price - fee),
            );
        }
        free
    }
}
