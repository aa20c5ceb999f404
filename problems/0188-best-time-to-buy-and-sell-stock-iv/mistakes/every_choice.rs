//! verdict: time_limit
//! hint: the same day and number of trades come up again and again; solve each once

fn best(days: &[i32], actions: i32) -> i32 {
    if days.is_empty() || actions == 0 {
        return 0;
    }
    let change = if actions % 2 == 0 { -days[0] } else { days[0] };
    best(&days[1..], actions).max(change + best(&days[1..], actions - 1))
}

impl Solution {
    pub fn max_profit(k: i32, prices: Vec<i32>) -> i32 {
        best(&prices, 2 * k)
    }
}
