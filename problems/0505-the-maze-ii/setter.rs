use floodmark::setter::{Cell, Maze, Replay, Rng, cheapest_route};

type Input = (Vec<Vec<i32>>, Vec<i32>, Vec<i32>);

fn cell(pair: &[i32]) -> Cell {
    (pair[0] as usize, pair[1] as usize)
}

pub fn validate(given: Input) -> Result<(), String> {
    if given.1 != given.2 && repair(given.clone()) == given {
        Ok(())
    } else {
        Err("the start and the destination must be different empty cells".into())
    }
}

pub fn repair((mut maze, start, destination): Input) -> Input {
    for (r, c) in [cell(&start), cell(&destination)] {
        maze[r][c] = 0;
    }
    (maze, start, destination)
}

/// A destination at the far end of a maze, where the ball can often stop.
pub fn shape_far_corner(rng: &mut Rng, size: usize) -> Input {
    let maze = Maze::random(rng, size, 100);
    let start = maze.farthest((rng.below(maze.shape().0), 0));
    let pair = |(r, c): Cell| vec![r as i32, c as i32];
    repair((maze.to_grid(0, 1), pair(start), pair(maze.farthest(start))))
}

pub fn replay((grid, start, destination): Input) -> Replay {
    let maze = Maze::new(grid.len(), grid[0].len(), |(r, c)| grid[r][c] == 0);
    let roll = |mut from: Cell, mut to: Cell, mut distance: usize| loop {
        distance += 1;
        let ahead = (
            (2 * to.0).wrapping_sub(from.0),
            (2 * to.1).wrapping_sub(from.1),
        );
        if !maze
            .around(to)
            .any(|next| next == ahead && maze.is_open(next))
        {
            return (to, distance);
        }
        (from, to) = (to, ahead);
    };
    let moves = |from, distance| {
        maze.around(from)
            .filter(|&to| maze.is_open(to))
            .map(|to| roll(from, to, distance))
            .collect()
    };
    let route = cheapest_route((cell(&start), 0), moves, |at| at == cell(&destination));
    let mut replay = Replay::new("@ the ball   o where it stopped   D the destination   # wall");
    replay.board(&grid, |&cell| {
        if cell == 1 {
            ("#", "wall")
        } else {
            (".", "open")
        }
    });
    replay.draw(cell(&start), "@", "walker");
    replay.region(&[cell(&destination)], "D", "goal", "the destination");
    replay.walk(route.iter().copied(), "distance");
    replay.finish(route.last().map_or(-1, |&(_, distance)| distance as i32))
}
