//! Drops old requests from the front of a queue. O(1) a call, on average.

use std::collections::VecDeque;

struct RecentCounter {
    recent: VecDeque<i32>,
}

impl RecentCounter {
    fn new() -> Self {
        Self {
            recent: VecDeque::new(),
        }
    }

    fn ping(&mut self, t: i32) -> i32 {
        self.recent.push_back(t);
        // The queue cannot run empty, because t itself is recent.
        while self.recent[0] < t - 3000 {
            self.recent.pop_front();
        }
        self.recent.len() as i32
    }
}
