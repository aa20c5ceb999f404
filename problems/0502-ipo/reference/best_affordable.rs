//! Moves projects into a heap as they come within reach. O(n log n).

use std::collections::BinaryHeap;

impl Solution {
    pub fn find_maximized_capital(k: i32, mut w: i32, profits: Vec<i32>, capital: Vec<i32>) -> i32 {
        let mut projects: Vec<(i32, i32)> = capital.into_iter().zip(profits).collect();
        projects.sort_unstable();
        let mut locked = projects.into_iter().peekable();
        let mut affordable = BinaryHeap::new();
        for _ in 0..k {
            while let Some((_, profit)) = locked.next_if(|&(needed, _)| needed <= w) {
                affordable.push(profit);
            }
            let Some(profit) = affordable.pop() else {
                break;
            };
            w += profit;
        }
        w
    }
}
