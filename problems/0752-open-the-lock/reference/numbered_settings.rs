//! Searches breadth first over the settings as numbers. O(10⁴).

use std::collections::VecDeque;

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let number = |setting: &String| setting.parse::<usize>().unwrap();
        let mut closed = [false; 10_000];
        for setting in &deadends {
            closed[number(setting)] = true;
        }
        if closed[0] {
            return -1;
        }
        closed[0] = true;
        let target = number(&target);
        let mut queue = VecDeque::from([(0, 0)]);
        while let Some((setting, moves)) = queue.pop_front() {
            if setting == target {
                return moves;
            }
            for place in [1, 10, 100, 1000] {
                let digit = setting / place % 10;
                for turn in [1, 9] {
                    let next = setting - digit * place + (digit + turn) % 10 * place;
                    if !closed[next] {
                        closed[next] = true;
                        queue.push_back((next, moves + 1));
                    }
                }
            }
        }
        -1
    }
}
