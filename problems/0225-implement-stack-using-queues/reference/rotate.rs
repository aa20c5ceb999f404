//! One queue, turned after each push. O(n).

use std::collections::VecDeque;

struct MyStack {
    queue: VecDeque<i32>, // Newest first.
}

impl MyStack {
    fn new() -> Self {
        Self {
            queue: VecDeque::new(),
        }
    }

    fn push(&mut self, x: i32) {
        self.queue.push_back(x);
        // Send each older item behind the new one.
        for _ in 1..self.queue.len() {
            let older = self.pop();
            self.queue.push_back(older);
        }
    }

    fn pop(&mut self) -> i32 {
        self.queue.pop_front().unwrap()
    }

    fn top(&self) -> i32 {
        self.queue[0]
    }

    fn empty(&self) -> bool {
        self.queue.is_empty()
    }
}
