//! Keeps the attacked columns of the next row as bits. O(n!).

fn place(
    n: usize,
    [straight, left, right]: [u32; 3],
    rows: &mut Vec<String>,
    boards: &mut Vec<Vec<String>>,
) {
    if rows.len() == n {
        boards.push(rows.clone());
        return;
    }
    for column in 0..n {
        let queen = 1 << column;
        if (straight | left | right) & queen == 0 {
            rows.push(".".repeat(column) + "Q" + &".".repeat(n - 1 - column));
            place(
                n,
                [straight | queen, (left | queen) >> 1, (right | queen) << 1],
                rows,
                boards,
            );
            rows.pop();
        }
    }
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        place(n as usize, [0; 3], &mut Vec::new(), &mut boards);
        boards
    }
}
