//! Keeps the best balance with a share and without. O(n).

impl Solution {
    pub fn max_profit(prices: Vec<i32>, fee: i32) -> i32 {
        let (mut free, mut holding) = (0, -prices[0]);
        for price in prices {
            // The fee is paid once for each trade, at the sale.
            (free, holding) = (free.max(holding + price - fee), holding.max(free - price));
        }
        free
    }
}
