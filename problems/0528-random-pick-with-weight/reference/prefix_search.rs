//! Binary search the running totals. O(log n).

use std::hash::{BuildHasher, RandomState};

struct Solution {
    /// Index i owns the w[i] tickets just below ends[i].
    ends: Vec<u64>,
}

impl Solution {
    fn new(w: Vec<i32>) -> Self {
        let (mut ends, mut total) = (Vec::new(), 0);
        for weight in w {
            total += weight as u64;
            ends.push(total);
        }
        Self { ends }
    }

    fn pick_index(&self) -> i32 {
        // Each new hasher has new random keys. The `rand` crate would do as well.
        let ticket = RandomState::new().hash_one(0) % self.ends[self.ends.len() - 1];
        self.ends.partition_point(|&end| end <= ticket) as i32
    }
}
