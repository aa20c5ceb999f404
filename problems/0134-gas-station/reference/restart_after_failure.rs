//! Moves the start past each station where the tank runs dry. O(n).

impl Solution {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let (mut start, mut tank, mut total) = (0, 0, 0);
        for (station, (gained, spent)) in gas.into_iter().zip(cost).enumerate() {
            total += gained - spent;
            tank += gained - spent;
            if tank < 0 {
                (start, tank) = (station as i32 + 1, 0);
            }
        }
        if total < 0 { -1 } else { start }
    }
}
