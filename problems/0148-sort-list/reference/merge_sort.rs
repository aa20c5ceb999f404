//! Sorts each half, and merges them. O(n log n).

type List = Option<Box<ListNode>>;

/// Takes `count` nodes off the front of `rest`, and returns them in order.
fn sort_front(rest: &mut List, count: usize) -> List {
    if count <= 1 {
        let mut node = rest.take()?;
        *rest = node.next.take();
        return Some(node);
    }
    let mut first = sort_front(rest, count / 2);
    let mut second = sort_front(rest, count - count / 2);
    let mut merged = None;
    let mut tail = &mut merged;
    while let (Some(a), Some(b)) = (&first, &second) {
        let source = if a.val <= b.val {
            &mut first
        } else {
            &mut second
        };
        let mut node = source.take()?;
        *source = node.next.take();
        tail = &mut tail.insert(node).next;
    }
    *tail = first.or(second);
    merged
}

impl Solution {
    pub fn sort_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_ref(), |node| node.next.as_ref()).count();
        sort_front(&mut head, length)
    }
}
