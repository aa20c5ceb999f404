use floodmark::setter::{Cell, Layout, Maze, Replay, Rng};

type Input = (i32, i32, Vec<Vec<i32>>);

pub fn validate((rows, columns, mut cells): Input) -> Result<(), String> {
    cells.sort();
    if cells.len() as i32 == rows * columns && cells.is_sorted_by(|a, b| a < b) {
        Ok(())
    } else {
        Err("`cells` must list every cell once".into())
    }
}

/// The walls of a maze flood first, and then its corridors.
pub fn shape_walls_first(rng: &mut Rng, size: usize) -> Input {
    let size = (size / 2).clamp(4, 20_000);
    let rows = rng.pick(&[2, size / 2, size.isqrt(), size.isqrt(), size.isqrt()]);
    let (columns, layout) = (size / rows, rng.pick(Layout::ALL));
    let maze = Maze::carve(rng, rows, columns, layout);
    let mut cells: Vec<Cell> = (0..rows * columns)
        .map(|at| (at / columns, at % columns))
        .collect();
    rng.shuffle(&mut cells);
    cells.sort_by_key(|&cell| maze.is_open(cell));
    (
        rows as i32,
        columns as i32,
        cells
            .iter()
            .map(|&(r, c)| vec![r as i32 + 1, c as i32 + 1])
            .collect(),
    )
}

/// One column floods after another, so that the crossing lasts as long as it can.
pub fn shape_by_columns(rng: &mut Rng, size: usize) -> Input {
    let (rows, columns, mut cells) = shape_walls_first(rng, size);
    let direction = rng.pick(&[1, -1]);
    cells.sort_by_key(|cell| cell[1] * direction);
    (rows, columns, cells)
}

pub fn replay((rows, columns, cells): Input) -> Replay {
    let (rows, columns) = (rows as usize, columns as usize);
    let cells: Vec<Cell> = cells
        .iter()
        .map(|cell| (cell[0] as usize - 1, cell[1] as usize - 1))
        .collect();
    let mut land = Maze::new(rows, columns, |_| true);
    let mut replay = Replay::new("~ water   o a crossing");
    replay.board(&land.to_grid((), ()), |_| (".", "open"));
    let mut route = Vec::new();
    for (day, &cell) in cells.iter().enumerate() {
        land.set(cell, false);
        if day == 0 || route.contains(&cell) {
            let top: Vec<Cell> = (0..columns)
                .map(|c| (0, c))
                .filter(|&cell| land.is_open(cell))
                .collect();
            let steps = land.distances(&top);
            let end = (0..columns)
                .min_by_key(|&c| steps[rows - 1][c])
                .unwrap_or(0);
            route
                .iter()
                .for_each(|&cell| replay.draw(cell, ".", "open"));
            route = land.route(&steps, (rows - 1, end));
            route
                .iter()
                .for_each(|&cell| replay.draw(cell, "o", "trail"));
        }
        replay.region(&[cell], "~", "water", format!("day {}", day + 1));
        if route.is_empty() {
            return replay.finish(day);
        }
    }
    replay
}
