use floodmark::setter::{Maze, Replay, Rng};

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

pub fn replay(board: Vec<Vec<char>>) -> Replay {
    let maze = Maze::new(board.len(), board[0].len(), |(r, c)| board[r][c] == 'O');
    let mut replay = Replay::new("O open   X filled");
    replay.board(&board, |&cell| {
        (cell, if cell == 'O' { "open" } else { "wall" })
    });
    for region in maze.regions() {
        if region.iter().any(|&cell| maze.around(cell).count() < 4) {
            replay.region(&region, "O", "good", "this region touches the border");
        } else {
            replay.region(&region, "X", "bad", "this region is surrounded");
        }
    }
    replay
}
