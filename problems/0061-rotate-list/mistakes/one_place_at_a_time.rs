//! verdict: time_limit
//! hint: `k` can be two billion; only its remainder by the length matters

impl Solution {
    pub fn rotate_right(mut head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        for _ in 0..k {
            let mut link = &mut head;
            while link.as_ref()?.next.is_some() {
                link = &mut link.as_mut()?.next;
            }
            let mut last = link.take()?;
            last.next = head;
            head = Some(last);
        }
        head
    }
}
