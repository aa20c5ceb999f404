//! Places a queen in each row, on a column and two diagonals that are still free.

struct Taken {
    columns: Vec<bool>,
    falling: Vec<bool>,
    rising: Vec<bool>,
}

fn place(n: usize, taken: &mut Taken, rows: &mut Vec<String>, boards: &mut Vec<Vec<String>>) {
    let row = rows.len();
    if row == n {
        boards.push(rows.clone());
        return;
    }
    for column in 0..n {
        // Each of these is constant along a diagonal. Adding n keeps the index positive.
        let (down, up) = (row + n - column, row + column);
        if taken.columns[column] || taken.falling[down] || taken.rising[up] {
            continue;
        }
        (taken.columns[column], taken.falling[down], taken.rising[up]) = (true, true, true);
        rows.push(".".repeat(column) + "Q" + &".".repeat(n - 1 - column));
        place(n, taken, rows, boards);
        rows.pop();
        (taken.columns[column], taken.falling[down], taken.rising[up]) = (false, false, false);
    }
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut taken = Taken {
            columns: vec![false; n],
            falling: vec![false; 2 * n],
            rising: vec![false; 2 * n],
        };
        let mut boards = Vec::new();
        place(n, &mut taken, &mut Vec::new(), &mut boards);
        boards
    }
}
