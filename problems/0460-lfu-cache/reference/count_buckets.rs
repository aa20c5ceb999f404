//! Keys grouped by their counts, each group in order of use. O(1).

use std::collections::HashMap;

struct Entry {
    value: i32,
    count: i32,
    /// Its neighbours in its group, by their keys.
    older: Option<i32>,
    newer: Option<i32>,
}

struct LFUCache {
    capacity: usize,
    entries: HashMap<i32, Entry>,
    /// The oldest and the newest key that have each count.
    groups: HashMap<i32, (i32, i32)>,
    lowest: i32,
}

impl LFUCache {
    fn new(capacity: i32) -> Self {
        Self {
            capacity: capacity as usize,
            entries: HashMap::new(),
            groups: HashMap::new(),
            lowest: 0,
        }
    }

    fn entry(&mut self, key: i32) -> &mut Entry {
        self.entries.get_mut(&key).unwrap()
    }

    fn leave(&mut self, key: i32) -> Entry {
        let it = self.entries.remove(&key).unwrap();
        let (mut oldest, mut newest) = self.groups.remove(&it.count).unwrap();
        match it.older {
            Some(older) => self.entry(older).newer = it.newer,
            None => oldest = it.newer.unwrap_or(key),
        }
        match it.newer {
            Some(newer) => self.entry(newer).older = it.older,
            None => newest = it.older.unwrap_or(key),
        }
        if oldest != key {
            self.groups.insert(it.count, (oldest, newest));
        }
        it
    }

    fn join(&mut self, key: i32, value: i32, count: i32) {
        let older = self.groups.get(&count).map(|group| group.1);
        self.groups.entry(count).or_insert((key, key)).1 = key;
        if let Some(older) = older {
            self.entry(older).newer = Some(key);
        }
        self.entries.insert(
            key,
            Entry {
                value,
                count,
                older,
                newer: None,
            },
        );
    }

    fn get(&mut self, key: i32) -> i32 {
        if !self.entries.contains_key(&key) {
            return -1;
        }
        let Entry { value, count, .. } = self.leave(key);
        if count == self.lowest && !self.groups.contains_key(&count) {
            self.lowest += 1; // This key is about to be in the next group.
        }
        self.join(key, value, count + 1);
        value
    }

    fn put(&mut self, key: i32, value: i32) {
        if self.get(key) >= 0 {
            self.entry(key).value = value;
            return;
        }
        if self.entries.len() == self.capacity {
            self.leave(self.groups[&self.lowest].0);
        }
        self.join(key, value, 1);
        self.lowest = 1;
    }
}
