//! A stack for each frequency. O(1).

use std::collections::HashMap;

#[derive(Default)]
struct FreqStack {
    counts: HashMap<i32, usize>,
    levels: Vec<Vec<i32>>, // Level k holds each value's copy number k + 1.
}

impl FreqStack {
    fn new() -> Self {
        Self::default()
    }

    fn push(&mut self, val: i32) {
        let count = self.counts.entry(val).or_insert(0);
        if *count == self.levels.len() {
            self.levels.push(Vec::new());
        }
        self.levels[*count].push(val);
        *count += 1;
    }

    fn pop(&mut self) -> i32 {
        let last = self.levels.len() - 1;
        let val = self.levels[last].pop().unwrap();
        self.counts.insert(val, last);
        if self.levels[last].is_empty() {
            self.levels.pop();
        }
        val
    }
}
