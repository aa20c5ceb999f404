//! An array of short lists of pairs. O(1).

use std::collections::HashMap;

/// A prime, and more than there can be keys.
const SIZE: usize = 10_007;

struct MyHashMap {
    buckets: Vec<Vec<(i32, i32)>>,
}

impl MyHashMap {
    fn new() -> Self {
        Self {
            buckets: vec![Vec::new(); SIZE],
        }
    }

    fn put(&mut self, key: i32, value: i32) {
        self.remove(key);
        self.buckets[key as usize % SIZE].push((key, value));
    }

    fn get(&self, key: i32) -> i32 {
        // Other keys may share the bucket.
        let mut entries = self.buckets[key as usize % SIZE].iter();
        entries
            .find(|entry| entry.0 == key)
            .map_or(-1, |entry| entry.1)
    }

    fn remove(&mut self, key: i32) {
        self.buckets[key as usize % SIZE].retain(|entry| entry.0 != key);
    }
}
