//! Search only the target's quadrant. O(d²).

use std::collections::VecDeque;

const JUMPS: [(i32, i32); 8] = [
    (1, 2),
    (2, 1),
    (-1, 2),
    (-2, 1),
    (1, -2),
    (2, -1),
    (-1, -2),
    (-2, -1),
];

impl Solution {
    pub fn min_knight_moves(x: i32, y: i32) -> i32 {
        let (x, y) = (x.abs(), y.abs()); // The board is symmetric.
        let mut seen = vec![vec![false; y as usize + 5]; x as usize + 5];
        let mut queue = VecDeque::from([(0, 0, 0)]);
        loop {
            let (col, row, moves) = queue.pop_front().unwrap();
            if (col, row) == (x, y) {
                return moves;
            }
            for (c, r) in JUMPS.map(|(a, b)| (col + a, row + b)) {
                let is_near = (-2..=x + 2).contains(&c) && (-2..=y + 2).contains(&r);
                if is_near && !seen[(c + 2) as usize][(r + 2) as usize] {
                    seen[(c + 2) as usize][(r + 2) as usize] = true;
                    queue.push_back((c, r, moves + 1));
                }
            }
        }
    }
}
