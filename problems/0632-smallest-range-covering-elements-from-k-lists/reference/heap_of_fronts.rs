//! Keep one value of each list, and advance the least. O(N log k).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn smallest_range(nums: Vec<Vec<i32>>) -> Vec<i32> {
        let firsts = nums
            .iter()
            .enumerate()
            .map(|(owner, values)| Reverse((values[0], owner, 0)));
        let mut heap: BinaryHeap<_> = firsts.collect();
        let mut high = nums.iter().map(|values| values[0]).max().unwrap();
        let mut best = vec![heap.peek().unwrap().0.0, high];
        loop {
            let Reverse((low, owner, at)) = heap.pop().unwrap();
            if high - low < best[1] - best[0] {
                best = vec![low, high];
            }
            // Once a list runs out, no later range can include it.
            let Some(&following) = nums[owner].get(at + 1) else {
                return best;
            };
            heap.push(Reverse((following, owner, at + 1)));
            high = high.max(following);
        }
    }
}
