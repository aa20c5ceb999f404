//! A fixed array that wraps round. O(1).

struct MyCircularQueue {
    slots: Vec<i32>,
    head: usize,
    size: usize, // Unlike a tail index, it tells full from empty.
}

impl MyCircularQueue {
    fn new(k: i32) -> Self {
        Self {
            slots: vec![0; k as usize],
            head: 0,
            size: 0,
        }
    }

    fn en_queue(&mut self, value: i32) -> bool {
        if self.is_full() {
            return false;
        }
        let free = (self.head + self.size) % self.slots.len();
        self.slots[free] = value;
        self.size += 1;
        true
    }

    fn de_queue(&mut self) -> bool {
        if self.is_empty() {
            return false;
        }
        self.head = (self.head + 1) % self.slots.len();
        self.size -= 1;
        true
    }

    fn front(&self) -> i32 {
        if self.is_empty() {
            return -1;
        }
        self.slots[self.head]
    }

    fn rear(&self) -> i32 {
        if self.is_empty() {
            return -1;
        }
        self.slots[(self.head + self.size - 1) % self.slots.len()]
    }

    fn is_empty(&self) -> bool {
        self.size == 0
    }

    fn is_full(&self) -> bool {
        self.size == self.slots.len()
    }
}
