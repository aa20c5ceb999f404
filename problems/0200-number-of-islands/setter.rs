use floodmark::setter::{Maze, Replay, Rng};

/// One island, on which a recursive fill goes as deep as there are cells.
pub fn shape_all_land(_rng: &mut Rng, size: usize) -> Vec<Vec<char>> {
    let side = size.isqrt().clamp(1, 300);
    vec![vec!['1'; side]; side]
}

/// As many islands as there can be.
pub fn shape_checkerboard(_rng: &mut Rng, size: usize) -> Vec<Vec<char>> {
    let side = size.isqrt().clamp(1, 300);
    Maze::new(side, side, |(r, c)| (r + c) % 2 == 0).to_grid('1', '0')
}

pub fn replay(grid: Vec<Vec<char>>) -> Replay {
    let islands = Maze::new(grid.len(), grid[0].len(), |(r, c)| grid[r][c] == '1').regions();
    let mut replay = Replay::new("# land   ~ water   numbers are islands");
    replay.board(&grid, |&cell| {
        if cell == '1' {
            ("#", "goal")
        } else {
            ("~", "water")
        }
    });
    for (number, island) in (1..).zip(&islands) {
        replay.region(
            island,
            &format!("{number}"),
            "good",
            format!("island {number}"),
        );
    }
    replay.finish(islands.len())
}
