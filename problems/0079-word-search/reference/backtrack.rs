//! Blanks each cell while it is on the path. O(mn 3^L).

fn trace(board: &mut [Vec<char>], row: usize, column: usize, word: &[char]) -> bool {
    if board.get(row).and_then(|cells| cells.get(column)) != Some(&word[0]) {
        return false;
    }
    if word.len() == 1 {
        return true;
    }
    // No letter matches '#', so the path cannot come back to this cell.
    board[row][column] = '#';
    // Going below 0 wraps to a huge index, which `get` rejects.
    let neighbours = [
        (row + 1, column),
        (row.wrapping_sub(1), column),
        (row, column + 1),
        (row, column.wrapping_sub(1)),
    ];
    let found = neighbours
        .into_iter()
        .any(|(r, c)| trace(board, r, c, &word[1..]));
    board[row][column] = word[0];
    found
}

impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        let word: Vec<char> = word.chars().collect();
        let columns = board[0].len();
        (0..board.len()).any(|row| (0..columns).any(|column| trace(&mut board, row, column, &word)))
    }
}
