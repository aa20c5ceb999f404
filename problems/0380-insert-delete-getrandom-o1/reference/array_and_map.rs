//! An array of the values, and a map of their places. O(1) for each call.

use std::collections::HashMap;

struct RandomizedSet {
    values: Vec<i32>,
    places: HashMap<i32, usize>,
    state: u64,
}

impl RandomizedSet {
    fn new() -> Self {
        Self {
            values: Vec::new(),
            places: HashMap::new(),
            state: 1,
        }
    }

    fn insert(&mut self, val: i32) -> bool {
        if self.places.contains_key(&val) {
            return false;
        }
        self.places.insert(val, self.values.len());
        self.values.push(val);
        true
    }

    fn remove(&mut self, val: i32) -> bool {
        let Some(place) = self.places.remove(&val) else {
            return false;
        };
        self.values.swap_remove(place);
        if let Some(&moved) = self.values.get(place) {
            self.places.insert(moved, place);
        }
        true
    }

    /// A linear congruential generator stands in for the rand crate. Its high bits are the good ones.
    fn get_random(&mut self) -> i32 {
        self.state = self.state.wrapping_mul(6364136223846793005).wrapping_add(1);
        self.values[(self.state >> 33) as usize % self.values.len()]
    }
}
