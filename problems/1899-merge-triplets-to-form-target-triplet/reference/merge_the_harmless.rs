//! Merges every triplet that is nowhere above the target. O(n).

impl Solution {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        let mut merged = vec![0; 3];
        for triplet in triplets {
            if triplet
                .iter()
                .zip(&target)
                .all(|(value, limit)| value <= limit)
            {
                for (best, value) in merged.iter_mut().zip(triplet) {
                    *best = value.max(*best);
                }
            }
        }
        merged == target
    }
}
