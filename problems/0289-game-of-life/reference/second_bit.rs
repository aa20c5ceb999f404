//! Keeps each new state in a spare bit. O(mn).

impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (board.len(), board[0].len());
        for r in 0..rows {
            for c in 0..columns {
                let mut neighbours = -board[r][c];
                for row in &board[r.saturating_sub(1)..rows.min(r + 2)] {
                    for cell in &row[c.saturating_sub(1)..columns.min(c + 2)] {
                        neighbours += cell & 1;
                    }
                }
                if neighbours == 3 || (neighbours == 2 && board[r][c] == 1) {
                    board[r][c] |= 2;
                }
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell >>= 1;
        }
    }
}
