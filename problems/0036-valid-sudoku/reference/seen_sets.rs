//! Remembers the digits of each row, column and box. One pass.

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        // Nine flags serve as a set of digits.
        let [mut rows, mut columns, mut boxes] = [[[false; 9]; 9]; 3];
        for (row, cells) in board.iter().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                if cell == '.' {
                    continue;
                }
                // The boxes are numbered 0 to 8, in reading order.
                let (digit, square) = (cell as usize - '1' as usize, row / 3 * 3 + column / 3);
                for seen in [&mut rows[row], &mut columns[column], &mut boxes[square]] {
                    if seen[digit] {
                        return false;
                    }
                    seen[digit] = true;
                }
            }
        }
        true
    }
}
