use floodmark::setter::Rng;

/// One large region inside a wall, which may have a gap.
pub fn shape_walled_lake(rng: &mut Rng, size: usize) -> Vec<Vec<char>> {
    let side = size.isqrt().clamp(3, 200);
    let mut board = vec![vec!['X'; side]; side];
    for row in &mut board[1..side - 1] {
        row[1..side - 1].fill('O');
    }
    if rng.chance(30) {
        board[side - 1][rng.below(side)] = 'O';
    }
    board
}
