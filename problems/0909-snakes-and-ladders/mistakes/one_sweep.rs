//! verdict: wrong_answer
//! hint: one pass from square 1 upwards misses routes that a snake opens

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let (n, last) = (board.len(), board.len() * board.len());
        let end_of = |square: usize| {
            let (level, along) = ((square - 1) / n, (square - 1) % n);
            let jump = board[n - 1 - level][if level % 2 == 0 { along } else { n - 1 - along }];
            if jump == -1 { square } else { jump as usize }
        };
        let mut rolls = vec![None; last + 1];
        rolls[1] = Some(0);
        let mut improved = true;
        while std::mem::take(&mut improved) {
            for square in 1..last {
                let Some(so_far) = rolls[square] else {
                    continue;
                };
                for end in (square + 1..=last.min(square + 6)).map(end_of) {
                    if rolls[end].is_none_or(|known| so_far + 1 < known) {
                        rolls[end] = Some(so_far + 1);
                    }
                }
            }
        }
        rolls[last].unwrap_or(-1)
    }
}
