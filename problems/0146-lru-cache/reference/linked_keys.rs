//! A doubly linked ring of keys in order of use, with arrays indexed by key for links. O(1) a call.

/// One past the largest key: a node that is always in the ring, between the oldest key and the newest.
const ANCHOR: usize = 10_001;

struct LRUCache {
    room: i32,
    values: Vec<i32>,
    newer: Vec<u16>,
    older: Vec<u16>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        Self {
            room: capacity,
            values: vec![-1; ANCHOR],
            newer: vec![ANCHOR as u16; ANCHOR + 1],
            older: vec![ANCHOR as u16; ANCHOR + 1],
        }
    }

    fn unlink(&mut self, key: usize) {
        let (newer, older) = (self.newer[key], self.older[key]);
        self.older[usize::from(newer)] = older;
        self.newer[usize::from(older)] = newer;
    }

    fn link_as_newest(&mut self, key: usize) {
        let newest = std::mem::replace(&mut self.older[ANCHOR], key as u16);
        self.newer[usize::from(newest)] = key as u16;
        (self.newer[key], self.older[key]) = (ANCHOR as u16, newest);
    }

    fn get(&mut self, key: i32) -> i32 {
        let key = key as usize;
        if self.values[key] >= 0 {
            self.unlink(key);
            self.link_as_newest(key);
        }
        self.values[key]
    }

    fn put(&mut self, key: i32, value: i32) {
        let key = key as usize;
        if self.values[key] >= 0 {
            self.unlink(key);
        } else if self.room > 0 {
            self.room -= 1;
        } else {
            let oldest = usize::from(self.newer[ANCHOR]);
            self.unlink(oldest);
            self.values[oldest] = -1;
        }
        self.values[key] = value;
        self.link_as_newest(key);
    }
}
