//! Binary search on the capacity. O(n log sum).

impl Solution {
    pub fn ship_within_days(weights: Vec<i32>, days: i32) -> i32 {
        let days_needed = |capacity| {
            let (mut needed, mut load) = (1, 0);
            for &weight in &weights {
                if load + weight > capacity {
                    (needed, load) = (needed + 1, 0);
                }
                load += weight;
            }
            needed
        };
        // The ship must at least carry the heaviest package.
        let (mut low, mut high): (i32, i32) =
            (*weights.iter().max().unwrap(), weights.iter().sum());
        while low < high {
            let middle = (low + high) / 2;
            if days_needed(middle) <= days {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
