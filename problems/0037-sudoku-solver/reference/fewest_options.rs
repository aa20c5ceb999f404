//! Keep the used digits as bitmasks, and fill the tightest cell first. O(9^n).

/// For each row, column and box, bit d is set where the digit d is used.
struct Used([u32; 27]);

impl Used {
    fn groups(cell: usize) -> [usize; 3] {
        [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
    }

    fn toggle(&mut self, cell: usize, digit: u32) {
        for group in Self::groups(cell) {
            self.0[group] ^= 1 << digit;
        }
    }

    fn at(&self, cell: usize) -> u32 {
        Self::groups(cell)
            .iter()
            .fold(0, |all, &group| all | self.0[group])
    }
}

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut used = Used([0; 27]);
        for cell in 0..81 {
            if let Some(digit) = board[cell / 9][cell % 9].to_digit(10) {
                used.toggle(cell, digit);
            }
        }
        Self::solve(board, &mut used);
    }

    fn solve(board: &mut [Vec<char>], used: &mut Used) -> bool {
        let empty = (0..81).filter(|cell| board[cell / 9][cell % 9] == '.');
        // Take the cell with the fewest options.
        let Some(cell) = empty.max_by_key(|&cell| used.at(cell).count_ones()) else {
            return true;
        };
        for (digit, symbol) in (1..).zip('1'..='9') {
            if used.at(cell) >> digit & 1 == 0 {
                board[cell / 9][cell % 9] = symbol;
                used.toggle(cell, digit);
                if Self::solve(board, used) {
                    return true;
                }
                used.toggle(cell, digit);
            }
        }
        board[cell / 9][cell % 9] = '.';
        false
    }
}
