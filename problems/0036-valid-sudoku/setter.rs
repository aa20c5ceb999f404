use floodmark::setter::Rng;

/// Some of the cells of a solved puzzle.
pub fn shape_valid(rng: &mut Rng, _size: usize) -> Vec<Vec<char>> {
    let mut digits: Vec<char> = ('1'..='9').collect();
    rng.shuffle(&mut digits);
    let filled = rng.pick(&[5, 20, 50, 100]);
    let mut board = vec![vec!['.'; 9]; 9];
    for (row, column) in (0..81).map(|cell| (cell / 9, cell % 9)) {
        if rng.chance(filled) {
            board[row][column] = digits[(row * 3 + row / 3 + column) % 9];
        }
    }
    board
}

/// A valid board but for one digit, which occurs only twice, in one row, column or box.
pub fn shape_one_clash(rng: &mut Rng, size: usize) -> Vec<Vec<char>> {
    let mut board = shape_valid(rng, size);
    let digit = char::from(b'1' + rng.below(9) as u8);
    for cell in board.iter_mut().flatten().filter(|cell| **cell == digit) {
        *cell = '.';
    }
    let (row, column) = (rng.below(9), rng.below(9));
    let same_row = (row, (column + 1 + rng.below(8)) % 9);
    let same_column = ((row + 1 + rng.below(8)) % 9, column);
    let same_box = (
        row / 3 * 3 + (row + 1) % 3,
        column / 3 * 3 + (column + 1 + rng.below(2)) % 3,
    );
    let other = rng.pick(&[same_row, same_column, same_box]);
    board[row][column] = digit;
    board[other.0][other.1] = digit;
    board
}

/// No digit clashes, but none can go in the top right corner.
pub fn shape_valid_but_unsolvable(rng: &mut Rng, _size: usize) -> Vec<Vec<char>> {
    let mut board = vec![vec!['.'; 9]; 9];
    board[0] = ('1'..='9').collect();
    rng.shuffle(&mut board[0]);
    board[1 + rng.below(8)][8] = std::mem::replace(&mut board[0][8], '.');
    board
}
