//! Marks what the edge can reach, and fills the rest. O(mn).

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, columns) = (board.len(), board[0].len());
        let mut stack = Vec::new();
        stack.extend((0..rows).flat_map(|row| [(row, 0), (row, columns - 1)]));
        stack.extend((0..columns).flat_map(|column| [(0, column), (rows - 1, column)]));
        while let Some((row, column)) = stack.pop() {
            if row < rows && column < columns && board[row][column] == 'O' {
                board[row][column] = 'S';
                stack.extend([
                    (row + 1, column),
                    (row.wrapping_sub(1), column),
                    (row, column + 1),
                    (row, column.wrapping_sub(1)),
                ]);
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == 'S' { 'O' } else { 'X' };
        }
    }
}
