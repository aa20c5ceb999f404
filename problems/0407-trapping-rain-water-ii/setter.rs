use floodmark::setter::{Maze, Replay, Rng};

type Grid = Vec<Vec<i32>>;

/// A winding channel inside a high rim, which may have one notch.
pub fn shape_notched_basin(rng: &mut Rng, size: usize) -> Grid {
    let maze = Maze::random(rng, size, 198);
    let (rows, columns) = maze.shape();
    let (top, roughness) = rng.pick(&[(9, 4), (20_000, 0), (20_000, 9000)]);
    let mut heights = vec![vec![top; columns + 2]; rows + 2];
    for (r, c) in maze.open_cells() {
        heights[r + 1][c + 1] = rng.between(0, roughness);
    }
    let (r, c) = rng.pick(&[
        (0, 0),
        (0, 1),
        (1, 0),
        (rows + 1, columns),
        (rows, columns + 1),
    ]);
    heights[r][c] = rng.between(0, top);
    heights
}

pub fn replay(heights: Grid) -> Replay {
    let board = Maze::new(heights.len(), heights[0].len(), |_| true);
    let (mut inland, mut shore) = (board.clone(), std::collections::BTreeSet::new());
    for (r, c) in board
        .open_cells()
        .into_iter()
        .filter(|&cell| board.around(cell).count() < 4)
    {
        inland.set((r, c), false);
        shore.insert((heights[r][c], (r, c)));
    }
    let mut replay = Replay::new("numbers are heights, and then the depth of any water held");
    replay.board(&heights, |&height| (height, "open"));
    let (mut level, mut volume) = (0, 0);
    while let Some((height, cell)) = shore.pop_first() {
        level = height.max(level);
        volume += level - height;
        if level > height {
            replay.draw(cell, level - height, "water");
        } else {
            replay.draw(cell, height, "wall");
        }
        for (r, c) in board.around(cell) {
            if inland.is_open((r, c)) {
                inland.set((r, c), false);
                shore.insert((heights[r][c], (r, c)));
            }
        }
        if shore.first().is_none_or(|&(next, _)| next > level) {
            replay.frame(format!("level {level}: {volume} held"));
        }
    }
    replay.finish(volume)
}
