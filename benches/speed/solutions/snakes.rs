use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let (n, unreached) = (board.len(), 1000000);
        let mut rolls = vec![unreached; n * n];
        rolls[0] = 0;
        let mut queue = VecDeque::from([0]);
        while let Some(square) = queue.pop_front() {
            for next in square + 1..(square + 7).min(n * n) {
                let (level, step) = (next / n, next % n);
                let column = if level % 2 == 0 { step } else { n - 1 - step };
                let jump = board[n - 1 - level][column];
                let end = if jump < 0 { next } else { jump as usize - 1 };
                if rolls[end] == unreached {
                    rolls[end] = rolls[square] + 1;
                    queue.push_back(end);
                }
            }
        }
        if rolls[n * n - 1] == unreached { -1 } else { rolls[n * n - 1] }
    }
}
