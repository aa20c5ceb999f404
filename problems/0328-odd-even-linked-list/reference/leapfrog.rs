//! Makes each node skip its neighbour, then joins the two chains. O(n).

impl Solution {
    pub fn odd_even_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut head = head?;
        let mut first_even = head.next.take();
        let (mut odd, mut even) = (&mut head, first_even.as_mut());
        // Each chain's next node is the one just after the other chain's tail.
        while let Some(even_tail) = even {
            let Some(node) = even_tail.next.take() else {
                break;
            };
            odd = odd.next.insert(node);
            even_tail.next = odd.next.take();
            even = even_tail.next.as_mut();
        }
        odd.next = first_even;
        Some(head)
    }
}
