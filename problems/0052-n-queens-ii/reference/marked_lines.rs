//! Places a queen in each row, on a column and two diagonals that are still free.

fn count(row: usize, columns: &mut [bool], falling: &mut [bool], rising: &mut [bool]) -> i32 {
    let n = columns.len();
    if row == n {
        return 1;
    }
    let mut total = 0;
    for column in 0..n {
        // Each of these is constant along a diagonal. Adding n keeps the index positive.
        let (down, up) = (row + n - column, row + column);
        if !(columns[column] || falling[down] || rising[up]) {
            (columns[column], falling[down], rising[up]) = (true, true, true);
            total += count(row + 1, columns, falling, rising);
            (columns[column], falling[down], rising[up]) = (false, false, false);
        }
    }
    total
}

impl Solution {
    pub fn total_nqueens(n: i32) -> i32 {
        let n = n as usize;
        count(
            0,
            &mut vec![false; n],
            &mut vec![false; 2 * n],
            &mut vec![false; 2 * n],
        )
    }
}
