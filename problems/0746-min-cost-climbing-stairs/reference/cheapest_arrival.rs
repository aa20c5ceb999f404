//! Keeps the cheapest way to stand on the last two positions. O(n).

impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        // The cheapest arrivals two steps below and one step below. Steps 0 and 1 are free.
        let (mut lower, mut upper) = (0, 0);
        for pair in cost.windows(2) {
            (lower, upper) = (upper, (lower + pair[0]).min(upper + pair[1]));
        }
        upper
    }
}
