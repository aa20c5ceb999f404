use floodmark::setter::{Maze, Replay, Rng, cheapest_route};

type Grid = Vec<Vec<i32>>;

pub fn validate(grid: Grid) -> Result<(), String> {
    if repair(grid.clone()) == grid {
        Ok(())
    } else {
        Err("two cells have the same height".into())
    }
}

/// Replaces each height by its rank.
pub fn repair(grid: Grid) -> Grid {
    let mut heights = grid.concat();
    let mut cells: Vec<usize> = (0..heights.len()).collect();
    cells.sort_by_key(|&cell| heights[cell]);
    for (rank, cell) in (0..).zip(cells) {
        heights[cell] = rank;
    }
    heights
        .chunks(grid.len().max(1))
        .map(<[i32]>::to_vec)
        .collect()
}

/// A low channel that winds between high walls, along the rows or along the columns.
pub fn shape_winding_channel(rng: &mut Rng, size: usize) -> Grid {
    let n = size.isqrt().clamp(5, 50);
    let upright = rng.chance(50);
    let mut height = |row: usize, column: usize| {
        let (lane, along) = if upright {
            (column, row)
        } else {
            (row, column)
        };
        let gap = if lane % 4 == 1 { n - 1 } else { 0 };
        let is_wall = lane % 2 == 1 && lane < n - 1 && along != gap;
        rng.between(0, 999) + 1000 * i32::from(is_wall)
    };
    repair(
        (0..n)
            .map(|row| (0..n).map(|column| height(row, column)).collect())
            .collect(),
    )
}

pub fn replay(grid: Grid) -> Replay {
    let n = grid.len();
    let pool = Maze::new(n, n, |_| true);
    let moves = |cell, time: usize| {
        pool.around(cell)
            .map(|(r, c)| ((r, c), time.max(grid[r][c] as usize)))
            .collect()
    };
    let route = cheapest_route(((0, 0), grid[0][0] as usize), moves, |cell| {
        cell == (n - 1, n - 1)
    });
    let mut replay = Replay::new("@ you   numbers are heights");
    replay.board(&grid, |&height| (height, "open"));
    replay.walk(route.iter().copied(), "time");
    replay.finish(route[route.len() - 1].1)
}
