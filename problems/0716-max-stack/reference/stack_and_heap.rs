//! A stack and a heap, with lazy removal. O(log n).

use std::collections::BinaryHeap;

/// Each entry is a value and the index of its push. A removed one stays until it reaches a top.
#[derive(Default)]
struct MaxStack {
    stack: Vec<(i32, usize)>,
    heap: BinaryHeap<(i32, usize)>,
    gone: Vec<bool>,
}

impl MaxStack {
    fn new() -> Self {
        Self::default()
    }

    fn push(&mut self, x: i32) {
        self.stack.push((x, self.gone.len()));
        self.heap.push((x, self.gone.len()));
        self.gone.push(false);
    }

    fn top(&mut self) -> i32 {
        while self.gone[self.stack.last().unwrap().1] {
            self.stack.pop();
        }
        self.stack.last().unwrap().0
    }

    fn pop(&mut self) -> i32 {
        let value = self.top();
        self.gone[self.stack.pop().unwrap().1] = true;
        value
    }

    fn peek_max(&mut self) -> i32 {
        while self.gone[self.heap.peek().unwrap().1] {
            self.heap.pop();
        }
        self.heap.peek().unwrap().0
    }

    fn pop_max(&mut self) -> i32 {
        let value = self.peek_max();
        self.gone[self.heap.pop().unwrap().1] = true;
        value
    }
}
