use floodmark::setter::{Cell, Maze, Replay, Rng};

type Input = (Vec<Vec<char>>, Vec<i32>);

pub fn validate(given: Input) -> Result<(), String> {
    if repair(given.clone()) == given {
        Ok(())
    } else {
        Err("the entrance is a wall".into())
    }
}

pub fn repair((mut maze, entrance): Input) -> Input {
    maze[entrance[0] as usize][entrance[1] as usize] = '.';
    (maze, entrance)
}

/// A maze inside a wall with one door, and an entrance far from it.
pub fn shape_one_door(rng: &mut Rng, size: usize) -> Input {
    let inner = Maze::random(rng, size, 98);
    let (rows, columns) = inner.shape();
    let mut maze = Maze::new(rows + 2, columns + 2, |(r, c)| {
        (1..=rows).contains(&r) && (1..=columns).contains(&c) && inner.is_open((r - 1, c - 1))
    });
    let door = rng.pick(&[(0, 1), (1, 0), (rows + 1, columns), (rows, columns + 1)]);
    maze.set(door, true);
    let (r, c) = maze.farthest(door);
    maze.set(door, rng.chance(85));
    repair((maze.to_grid('.', '+'), vec![r as i32, c as i32]))
}

pub fn replay((grid, entrance): Input) -> Replay {
    let (rows, columns) = (grid.len(), grid[0].len());
    let start = (entrance[0] as usize, entrance[1] as usize);
    let maze = Maze::new(rows, columns, |(r, c)| grid[r][c] == '.');
    let steps = maze.distances(&[start]);
    let is_exit =
        |&(r, c): &Cell| (r, c) != start && (r == 0 || c == 0 || r == rows - 1 || c == columns - 1);
    let exit = maze
        .open_cells()
        .into_iter()
        .filter(is_exit)
        .min_by_key(|&(r, c)| steps[r][c]);
    let route = exit.map_or(Vec::new(), |exit| maze.route(&steps, exit));
    let mut replay = Replay::new("@ you   # wall   numbers are steps from the entrance");
    replay.board(&grid, |&cell| {
        if cell == '.' {
            (".", "open")
        } else {
            ("#", "wall")
        }
    });
    replay.region(&[start], "@", "walker", "the entrance");
    replay.spread(
        &steps,
        route.len().checked_sub(1).unwrap_or(usize::MAX),
        "water",
    );
    replay.walk(route.iter().copied().zip(0..), "step");
    replay.finish(route.len() as i32 - 1)
}
