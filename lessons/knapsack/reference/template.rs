impl Solution {
    pub fn best_value(items: Vec<Vec<i32>>, capacity: i32) -> i32 {
        let capacity = capacity as usize;
        let mut best = vec![0; capacity + 1];
        for item in items {
            let (weight, value) = (item[0] as usize, item[1]);
            // Downwards, so that best[room - weight] does not hold this item yet.
            for room in (weight..=capacity).rev() {
                best[room] = best[room].max(best[room - weight] + value);
            }
        }
        best[capacity]
    }
}
