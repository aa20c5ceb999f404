//! Keeps the digits of each row, column and box as bits. One pass.

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let (mut rows, mut columns, mut boxes) = ([0; 9], [0; 9], [0; 9]);
        for (row, cells) in board.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let Some(digit) = cell.to_digit(10) else {
                    continue;
                };
                let (bit, square) = (1 << digit, row / 3 * 3 + column / 3);
                if (rows[row] | columns[column] | boxes[square]) & bit != 0 {
                    return false;
                }
                rows[row] |= bit;
                columns[column] |= bit;
                boxes[square] |= bit;
            }
        }
        true
    }
}
