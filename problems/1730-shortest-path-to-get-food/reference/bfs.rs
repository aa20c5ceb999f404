//! Spread out a step at a time. O(m·n).

use std::collections::VecDeque;

impl Solution {
    pub fn get_food(mut grid: Vec<Vec<char>>) -> i32 {
        let mut queue = VecDeque::new();
        for (r, row) in grid.iter().enumerate() {
            queue.extend(row.iter().position(|&cell| cell == '*').map(|c| (r, c, 0)));
        }
        while let Some((row, col, steps)) = queue.pop_front() {
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            for (r, c) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
                match grid.get(r).and_then(|cells| cells.get(c)) {
                    Some('#') => return steps + 1,
                    Some('O') => {
                        grid[r][c] = 'X'; // Marked now, so that it is queued only once.
                        queue.push_back((r, c, steps + 1));
                    }
                    _ => {}
                }
            }
        }
        -1
    }
}
