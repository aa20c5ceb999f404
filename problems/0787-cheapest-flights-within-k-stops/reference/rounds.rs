//! Allows one more flight in each round. O(kE).

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut prices = vec![i32::MAX; n as usize];
        prices[src as usize] = 0;
        for _ in 0..=k {
            let before = prices.clone();
            for flight in &flights {
                let (from, to) = (flight[0] as usize, flight[1] as usize);
                prices[to] = prices[to].min(before[from].saturating_add(flight[2]));
            }
        }
        match prices[dst as usize] {
            i32::MAX => -1,
            price => price,
        }
    }
}
