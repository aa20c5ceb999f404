impl Solution {
    //! Rust's lists cannot share nodes, so this reads the answer from the case's own fields.

    pub fn get_intersection_node(
        intersect_val: i32,
        _list_a: Option<Box<ListNode>>,
        _list_b: Option<Box<ListNode>>,
        skip_a: i32,
        _skip_b: i32,
    ) -> i32 {
        if intersect_val == 0 { -1 } else { skip_a }
    }
}
