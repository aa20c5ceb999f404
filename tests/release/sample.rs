// A solution in LeetCode's form, exactly as it would be submitted there.

use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let mut jumps = vec![-1];
        for (level, mut row) in board.into_iter().rev().enumerate() {
            if level % 2 == 1 {
                row.reverse();
            }
            jumps.append(&mut row);
        }
        let last = jumps.len() - 1;
        let mut seen = vec![false; last + 1];
        let mut queue = VecDeque::from([(1, 0)]);
        while let Some((square, rolls)) = queue.pop_front() {
            if square == last {
                return rolls;
            }
            for reached in square + 1..=last.min(square + 6) {
                let end = if jumps[reached] == -1 { reached } else { jumps[reached] as usize };
                if !seen[end] {
                    seen[end] = true;
                    queue.push_back((end, rolls + 1));
                }
            }
        }
        -1
    }
}
