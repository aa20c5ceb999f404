//! verdict: wrong_answer
//! hint: do not mark the start of a jump as visited: another jump can leave you standing there

use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let (n, last) = (board.len(), board.len() * board.len());
        let jump = |square: usize| {
            let (level, along) = ((square - 1) / n, (square - 1) % n);
            let to = board[n - 1 - level][if level % 2 == 0 { along } else { n - 1 - along }];
            if to == -1 { square } else { to as usize }
        };
        let mut seen = vec![false; last + 1];
        seen[1] = true;
        let mut queue = VecDeque::from([(1, 0)]);
        while let Some((square, rolls)) = queue.pop_front() {
            if square == last {
                return rolls;
            }
            for reached in square + 1..=last.min(square + 6) {
                let end = jump(reached);
                if !seen[end] {
                    seen[end] = true;
                    seen[reached] = true;
                    queue.push_back((end, rolls + 1));
                }
            }
        }
        -1
    }
}
