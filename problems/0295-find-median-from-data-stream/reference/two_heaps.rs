//! Keeps each half in a heap that faces the middle. O(log n) a call.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
struct MedianFinder {
    lower: BinaryHeap<i32>,
    upper: BinaryHeap<Reverse<i32>>,
}

impl MedianFinder {
    fn new() -> Self {
        Self::default()
    }

    fn add_num(&mut self, num: i32) {
        if self.lower.peek().is_none_or(|&top| num <= top) {
            self.lower.push(num);
        } else {
            self.upper.push(Reverse(num));
        }
        if self.lower.len() > self.upper.len() + 1 {
            self.upper.extend(self.lower.pop().map(Reverse));
        } else if self.upper.len() > self.lower.len() {
            self.lower.extend(self.upper.pop().map(|least| least.0));
        }
    }

    fn find_median(&self) -> f64 {
        let below = f64::from(*self.lower.peek().expect("a number has been added"));
        match self.upper.peek() {
            Some(&Reverse(above)) if self.upper.len() == self.lower.len() => {
                (below + f64::from(above)) / 2.0
            }
            _ => below,
        }
    }
}
