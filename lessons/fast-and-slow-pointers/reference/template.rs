impl Solution {
    pub fn cycle_start(links: Vec<i32>) -> i32 {
        let step = |at: i32| links[at as usize];
        let (mut slow, mut fast) = (step(0), step(step(0)));
        while slow != fast {
            (slow, fast) = (step(slow), step(step(fast)));
        }
        fast = 0; // At one speed, they now meet where the cycle starts.
        while slow != fast {
            (slow, fast) = (step(slow), step(fast));
        }
        slow
    }
}
