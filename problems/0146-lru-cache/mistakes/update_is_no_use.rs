//! verdict: wrong_answer
//! hint: changing a value makes its key the most recent

struct LRUCache {
    capacity: usize,
    entries: Vec<(i32, i32)>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        Self {
            capacity: capacity as usize,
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
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.0 == key) {
            entry.1 = value;
            return;
        }
        if self.entries.len() == self.capacity {
            self.entries.remove(0);
        }
        self.entries.push((key, value));
    }
}
