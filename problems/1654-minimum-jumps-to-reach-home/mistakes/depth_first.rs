//! verdict: wrong_answer
//! hint: a stack finds a way home, but not the shortest

use std::collections::VecDeque;

impl Solution {
    pub fn minimum_jumps(forbidden: Vec<i32>, a: i32, b: i32, x: i32) -> i32 {
        let limit = x.max(*forbidden.iter().max().unwrap()) + a + b;
        let mut closed = vec![[false; 2]; limit as usize + 1];
        for position in forbidden {
            closed[position as usize] = [true; 2];
        }
        let mut queue = VecDeque::from([(0, false, 0)]);
        while let Some((position, came_back, jumps)) = queue.pop_back() {
            if position == x {
                return jumps;
            }
            for (next, back) in [(position + a, false), (position - b, true)] {
                if (back && came_back) || !(0..=limit).contains(&next) {
                    continue;
                }
                let closed = &mut closed[next as usize][usize::from(back)];
                if !*closed {
                    *closed = true;
                    queue.push_back((next, back, jumps + 1));
                }
            }
        }
        -1
    }
}
