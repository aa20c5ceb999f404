use floodmark::ListNode;
use floodmark::setter::Rng;

/// A long list whose last node links to nothing, to the first node or to itself.
pub fn shape_long_walk(rng: &mut Rng, size: usize) -> (Option<Box<ListNode>>, i32) {
    let length = size.clamp(1, 10_000) as i32;
    let prepend = |next, val| Some(Box::new(ListNode { val, next }));
    let head = (0..length).rev().fold(None, prepend);
    (head, rng.pick(&[-1, -1, 0, length - 1]))
}
