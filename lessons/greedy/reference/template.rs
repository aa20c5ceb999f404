impl Solution {
    pub fn most_bought(mut prices: Vec<i32>, mut money: i32) -> i32 {
        prices.sort_unstable(); // The cheapest item is always a safe choice.
        let mut bought = 0;
        for price in prices {
            if price > money {
                break;
            }
            money -= price;
            bought += 1;
        }
        bought
    }
}
