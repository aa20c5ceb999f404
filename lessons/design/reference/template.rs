use std::collections::VecDeque;

struct WindowSum {
    size: usize,
    recent: VecDeque<i32>,
    sum: i32, // Always the sum of `recent`.
}

impl WindowSum {
    fn new(size: i32) -> Self {
        Self {
            size: size as usize,
            recent: VecDeque::new(),
            sum: 0,
        }
    }

    fn add(&mut self, value: i32) {
        self.recent.push_back(value);
        self.sum += value;
        if self.recent.len() > self.size {
            self.sum -= self.recent.pop_front().unwrap();
        }
    }

    fn total(&self) -> i32 {
        self.sum
    }
}
