//! Keeps the best balance after each purchase and each sale. O(kn).

impl Solution {
    pub fn max_profit(k: i32, prices: Vec<i32>) -> i32 {
        let k = k as usize;
        // sold[0] stays 0: it is the balance before any trade.
        let (mut holding, mut sold) = (vec![-prices[0]; k + 1], vec![0; k + 1]);
        for price in prices {
            for trade in 1..=k {
                holding[trade] = holding[trade].max(sold[trade - 1] - price);
                sold[trade] = sold[trade].max(holding[trade] + price);
            }
        }
        sold[k]
    }
}
