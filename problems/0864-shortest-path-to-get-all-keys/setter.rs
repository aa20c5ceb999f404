use floodmark::setter::{Cell, Maze, Replay, Rng, cheapest_route};

pub fn validate(grid: Vec<String>) -> Result<(), String> {
    let mut marks: Vec<char> = grid
        .concat()
        .chars()
        .filter(|cell| !".#".contains(*cell))
        .collect();
    marks.sort_unstable();
    let keys = marks.len() / 2;
    let wanted = ['@']
        .into_iter()
        .chain(('A'..='F').take(keys))
        .chain(('a'..='f').take(keys));
    if keys > 0 && wanted.eq(marks) {
        Ok(())
    } else {
        Err("there must be one @, and one key and one lock for each of the first letters".into())
    }
}

/// A maze with the start, the keys and the locks scattered in it. Some locks replace walls.
pub fn shape_dungeon(rng: &mut Rng, size: usize) -> Vec<String> {
    let length = size.clamp(3, 30);
    let maze = match rng.below(12) {
        0 => Maze::new(1, length, |_| true),
        1 => Maze::new(length, 1, |_| true),
        _ => Maze::random(rng, size, 30),
    };
    let (rows, columns) = maze.shape();
    let mut grid = maze.to_grid('.', '#');
    let mut cells: Vec<Cell> = (0..rows * columns)
        .map(|at| (at / columns, at % columns))
        .collect();
    rng.shuffle(&mut cells);
    cells.sort_by_key(|&cell| !maze.is_open(cell));
    let keys = (1 + rng.below(8)).min(6).min((cells.len() - 1) / 2);
    if rng.chance(60) {
        rng.shuffle(&mut cells[keys + 1..]);
    }
    let marks = ['@']
        .into_iter()
        .chain(('a'..='f').take(keys))
        .chain(('A'..='F').take(keys));
    for (mark, (r, c)) in marks.zip(cells) {
        grid[r][c] = mark;
    }
    grid.iter().map(String::from_iter).collect()
}

pub fn replay(grid: Vec<String>) -> Replay {
    let grid: Vec<Vec<char>> = grid.iter().map(|row| row.chars().collect()).collect();
    let maze = Maze::new(grid.len(), grid[0].len(), |(r, c)| grid[r][c] != '#');
    let bit = |cell: char| "abcdef".find(cell).map_or(0, |key| 1u8 << key);
    let moves = |(cell, missing): (Cell, u8), steps| {
        let is_locked =
            |cell: char| cell.is_uppercase() && missing & bit(cell.to_ascii_lowercase()) != 0;
        let onward = maze
            .around(cell)
            .filter(|&(r, c)| maze.is_open((r, c)) && !is_locked(grid[r][c]));
        onward
            .map(|(r, c)| (((r, c), missing & !bit(grid[r][c])), steps + 1))
            .collect()
    };
    let start = maze
        .open_cells()
        .into_iter()
        .find(|&(r, c)| grid[r][c] == '@')
        .unwrap_or_default();
    let route = cheapest_route(
        ((start, grid.concat().into_iter().map(bit).sum()), 0),
        moves,
        |(_, missing)| missing == 0,
    );
    let mut replay = Replay::new("@ you   a key   A its lock   # wall");
    replay.board(&grid, |&cell| {
        (
            cell,
            match cell {
                '#' => "wall",
                '@' => "walker",
                'a'..='f' => "goal",
                'A'..='F' => "bad",
                _ => "open",
            },
        )
    });
    replay.walk(
        route.iter().map(|&((cell, _), steps)| (cell, steps)),
        "step",
    );
    replay.finish(route.len() as i32 - 1)
}
