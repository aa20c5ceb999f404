//! Each count is the sum of the previous two. O(n).

impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        // The ways to reach the step below and the current step, starting with steps 0 and 1.
        let (mut below, mut here) = (1, 1);
        for _ in 1..n {
            (below, here) = (here, below + here);
        }
        here
    }
}
