//! verdict: wrong_answer
//! hint: the capacity goes up to 3000, so keep it in a type that is wide enough

struct LRUCache {
    capacity: usize,
    entries: Vec<(i32, i32)>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        Self {
            capacity: capacity.min(2048) as usize,
            entries: Vec::new(),
        }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(at) = self.entries.iter().position(|entry| entry.0 == key) else {
            return -1;
        };
        let entry = self.entries.remove(at);
        self.entries.push(entry);
        entry.1
    }

    fn put(&mut self, key: i32, value: i32) {
        self.entries.retain(|entry| entry.0 != key);
        if self.entries.len() == self.capacity {
            self.entries.remove(0);
        }
        self.entries.push((key, value));
    }
}
