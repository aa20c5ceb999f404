impl Solution {
    pub fn cheapest_hops(tolls: Vec<i32>, reach: i32) -> i32 {
        let mut best = vec![tolls[0]]; // best[i] is the least toll to end on stone i.
        for i in 1..tolls.len() {
            // Try each last hop.
            let before = &best[i.saturating_sub(reach as usize)..i];
            best.push(tolls[i] + before.iter().min().unwrap());
        }
        best[tolls.len() - 1]
    }
}
