//! Stores each value with the minimum up to it. O(1) a call.

struct MinStack {
    // Each entry is a value, and the minimum of that value and all below it.
    entries: Vec<(i32, i32)>,
}

impl MinStack {
    fn new() -> Self {
        Self {
            entries: Vec::new(),
        }
    }

    fn push(&mut self, val: i32) {
        let least = self
            .entries
            .last()
            .map_or(val, |&(_, below)| below.min(val));
        self.entries.push((val, least));
    }

    fn pop(&mut self) {
        self.entries.pop();
    }

    fn top(&self) -> i32 {
        self.entries[self.entries.len() - 1].0
    }

    fn get_min(&self) -> i32 {
        self.entries[self.entries.len() - 1].1
    }
}
