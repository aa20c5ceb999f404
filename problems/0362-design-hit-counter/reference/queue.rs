//! A queue from which old hits expire. O(1).

use std::collections::VecDeque;

struct HitCounter {
    hits: VecDeque<i32>,
}

impl HitCounter {
    fn new() -> Self {
        Self {
            hits: VecDeque::new(),
        }
    }

    fn hit(&mut self, timestamp: i32) {
        self.hits.push_back(timestamp);
    }

    fn get_hits(&mut self, timestamp: i32) -> i32 {
        // The oldest expire first.
        while self
            .hits
            .front()
            .is_some_and(|&oldest| oldest <= timestamp - 300)
        {
            self.hits.pop_front();
        }
        self.hits.len() as i32
    }
}
