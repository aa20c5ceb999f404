//! An array of short lists, chosen by the key. O(1).

use std::collections::HashSet;

/// A prime, and more than there can be keys.
const SIZE: usize = 10_007;

struct MyHashSet {
    buckets: Vec<Vec<i32>>,
}

impl MyHashSet {
    fn new() -> Self {
        Self {
            buckets: vec![Vec::new(); SIZE],
        }
    }

    fn add(&mut self, key: i32) {
        if !self.contains(key) {
            self.buckets[key as usize % SIZE].push(key);
        }
    }

    fn remove(&mut self, key: i32) {
        self.buckets[key as usize % SIZE].retain(|&other| other != key);
    }

    fn contains(&self, key: i32) -> bool {
        self.buckets[key as usize % SIZE].contains(&key)
    }
}
