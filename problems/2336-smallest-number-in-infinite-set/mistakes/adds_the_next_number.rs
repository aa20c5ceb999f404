//! verdict: wrong_answer
//! hint: the first untouched number is already in the set

use std::collections::BTreeSet;

struct SmallestInfiniteSet {
    untouched: i32,
    returned: BTreeSet<i32>,
}

impl SmallestInfiniteSet {
    fn new() -> Self {
        Self {
            untouched: 1,
            returned: BTreeSet::new(),
        }
    }

    fn pop_smallest(&mut self) -> i32 {
        self.returned.pop_first().unwrap_or_else(|| {
            self.untouched += 1;
            self.untouched - 1
        })
    }

    fn add_back(&mut self, num: i32) {
        if num <= self.untouched {
            self.returned.insert(num);
        }
    }
}
