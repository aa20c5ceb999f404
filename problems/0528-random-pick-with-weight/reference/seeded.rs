//! Draws from a fixed seed, so that the stored answers are the same every time.

struct Solution {
    ends: Vec<u64>,
    state: u64,
}

impl Solution {
    fn new(w: Vec<i32>) -> Self {
        let totals = w.iter().scan(0, |total, &weight| {
            *total += weight as u64;
            Some(*total)
        });
        Self {
            ends: totals.collect(),
            state: 0x9e37_79b9_7f4a_7c15,
        }
    }

    fn pick_index(&mut self) -> i32 {
        self.state ^= self.state << 13;
        self.state ^= self.state >> 7;
        self.state ^= self.state << 17;
        let ticket = (self.state >> 8) % self.ends[self.ends.len() - 1];
        self.ends.partition_point(|&end| end <= ticket) as i32
    }
}
