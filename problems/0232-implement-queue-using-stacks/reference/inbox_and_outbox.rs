//! Pour one stack into the other only when needed. O(1).

struct MyQueue {
    inbox: Vec<i32>,
    outbox: Vec<i32>, // Older than all of the inbox, with the oldest on top.
}

impl MyQueue {
    fn new() -> Self {
        Self {
            inbox: Vec::new(),
            outbox: Vec::new(),
        }
    }

    fn push(&mut self, x: i32) {
        self.inbox.push(x);
    }

    fn pop(&mut self) -> i32 {
        self.peek();
        self.outbox.pop().unwrap()
    }

    fn peek(&mut self) -> i32 {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
        *self.outbox.last().unwrap()
    }

    fn empty(&self) -> bool {
        self.inbox.is_empty() && self.outbox.is_empty()
    }
}
