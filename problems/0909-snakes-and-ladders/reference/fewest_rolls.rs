//! Unroll the board, and search roll by roll. O(n²).

use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let mut jumps = vec![-1]; // Index 0 is unused, so that an index is a square's number.
        for (height, mut row) in board.into_iter().rev().enumerate() {
            if height % 2 == 1 {
                row.reverse();
            }
            jumps.extend(row);
        }
        let last = jumps.len() - 1;

        let mut rolls = vec![-1; last + 1];
        rolls[1] = 0;
        let mut queue = VecDeque::from([1]);
        while let Some(square) = queue.pop_front() {
            for reached in square + 1..=last.min(square + 6) {
                let end = match jumps[reached] {
                    -1 => reached,
                    jump => jump as usize,
                };
                // Mark where the roll ends, not where the die led.
                if rolls[end] < 0 {
                    rolls[end] = rolls[square] + 1;
                    queue.push_back(end);
                }
            }
        }
        rolls[last]
    }
}
