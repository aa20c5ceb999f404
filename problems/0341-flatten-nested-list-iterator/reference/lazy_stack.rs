//! A stack whose top is unpacked when it is needed. O(n).

struct NestedIterator {
    /// The next item is on top.
    stack: Vec<NestedInteger>,
}

impl NestedIterator {
    fn new(nested_list: Vec<NestedInteger>) -> Self {
        Self {
            stack: vec![NestedInteger::List(nested_list)],
        }
    }

    fn next(&mut self) -> i32 {
        self.has_next();
        match self.stack.pop() {
            Some(NestedInteger::Int(value)) => value,
            _ => panic!("no integer is left"),
        }
    }

    fn has_next(&mut self) -> bool {
        let is_list = |item: &mut NestedInteger| matches!(item, NestedInteger::List(_));
        while let Some(NestedInteger::List(items)) = self.stack.pop_if(is_list) {
            self.stack.extend(items.into_iter().rev());
        }
        !self.stack.is_empty()
    }
}
