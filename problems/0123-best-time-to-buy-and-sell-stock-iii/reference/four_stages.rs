//! Keeps the best balance after each purchase and sale. O(n).

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut bought, mut sold, mut bought_again, mut sold_again) =
            (-prices[0], 0, -prices[0], 0);
        for price in prices {
            bought = bought.max(-price);
            sold = sold.max(bought + price);
            // The second purchase starts from the profit of the first trade.
            bought_again = bought_again.max(sold - price);
            sold_again = sold_again.max(bought_again + price);
        }
        sold_again
    }
}
