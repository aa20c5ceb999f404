//! verdict: wrong_answer
//! hint: a purchase must follow the previous trade's sale

impl Solution {
    pub fn max_profit(k: i32, prices: Vec<i32>) -> i32 {
        let k = k as usize;
        let (mut holding, mut sold) = (vec![-prices[0]; k + 1], vec![0; k + 1]);
        for price in prices {
            for trade in 1..=k {
                holding[trade] = holding[trade].max(sold[trade] - price);
                sold[trade] = sold[trade].max(holding[trade] + price);
            }
        }
        sold[k]
    }
}
