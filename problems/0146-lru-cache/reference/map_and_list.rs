//! A hash map finds each entry, and a doubly linked ring keeps them in order of use. O(1) a call.

use std::collections::HashMap;

// The dummy closes the ring: the oldest entry comes after it, and the newest before it.
const DUMMY: usize = 0;

// Links are indices into a vector, which avoids shared ownership.
#[derive(Default)]
struct Slot {
    key: i32,
    value: i32,
    older: usize,
    newer: usize,
}

struct LRUCache {
    capacity: usize,
    entries: HashMap<i32, usize>,
    slots: Vec<Slot>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        Self {
            capacity: capacity as usize,
            entries: HashMap::new(),
            slots: vec![Slot::default()],
        }
    }

    fn unlink(&mut self, entry: usize) {
        let Slot { older, newer, .. } = self.slots[entry];
        self.slots[older].newer = newer;
        self.slots[newer].older = older;
    }

    fn link_as_newest(&mut self, entry: usize) {
        let older = self.slots[DUMMY].older;
        self.slots[entry].older = older;
        self.slots[entry].newer = DUMMY;
        self.slots[older].newer = entry;
        self.slots[DUMMY].older = entry;
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(&entry) = self.entries.get(&key) else {
            return -1;
        };
        self.unlink(entry);
        self.link_as_newest(entry);
        self.slots[entry].value
    }

    fn put(&mut self, key: i32, value: i32) {
        let entry = if let Some(&entry) = self.entries.get(&key) {
            self.unlink(entry);
            entry
        } else if self.entries.len() == self.capacity {
            // The new key takes over the oldest key's slot.
            let oldest = self.slots[DUMMY].newer;
            self.unlink(oldest);
            self.entries.remove(&self.slots[oldest].key);
            oldest
        } else {
            self.slots.push(Slot::default());
            self.slots.len() - 1
        };
        self.slots[entry].key = key;
        self.slots[entry].value = value;
        self.entries.insert(key, entry);
        self.link_as_newest(entry);
    }
}
