//! Appends to a key's history, and searches it. O(log n) a call.

use std::collections::HashMap;

struct TimeMap {
    histories: HashMap<String, Vec<(i32, String)>>,
}

impl TimeMap {
    fn new() -> Self {
        Self {
            histories: HashMap::new(),
        }
    }

    fn set(&mut self, key: String, value: String, timestamp: i32) {
        self.histories
            .entry(key)
            .or_default()
            .push((timestamp, value));
    }

    fn get(&self, key: String, timestamp: i32) -> String {
        let Some(history) = self.histories.get(&key) else {
            return String::new();
        };
        match history.partition_point(|&(time, _)| time <= timestamp) {
            0 => String::new(),
            count => history[count - 1].1.clone(),
        }
    }
}
