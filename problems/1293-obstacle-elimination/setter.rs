use std::collections::VecDeque;

use floodmark::setter::{Cell, Maze, Replay, Rng};

type Input = (Vec<Vec<i32>>, i32);

/// Frees the two corners, and keeps `k` in range.
fn finish(mut grid: Vec<Vec<i32>>, k: i32) -> Input {
    let (rows, columns) = (grid.len(), grid[0].len());
    (grid[0][0], grid[rows - 1][columns - 1]) = (0, 0);
    (grid, k.clamp(1, (rows * columns) as i32))
}

/// A shortest route within the budget, if there is one.
fn route(grid: &[Vec<i32>], k: i32) -> Option<Vec<Cell>> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let maze = Maze::new(rows, columns, |_| true);
    let mut most_left = vec![vec![-1; columns]; rows];
    // Each visit: its cell, the removals left, and the visit before.
    let mut visits = vec![((0, 0), k, None)];
    let mut queue = VecDeque::from([0]);
    while let Some(visit) = queue.pop_front() {
        let (cell, left, _) = visits[visit];
        if cell == (rows - 1, columns - 1) {
            let mut route: Vec<Cell> = std::iter::successors(Some(visit), |&at| visits[at].2)
                .map(|at| visits[at].0)
                .collect();
            route.reverse();
            return Some(route);
        }
        for (r, c) in maze.around(cell) {
            if left - grid[r][c] > most_left[r][c] {
                most_left[r][c] = left - grid[r][c];
                queue.push_back(visits.len());
                visits.push(((r, c), most_left[r][c], Some(visit)));
            }
        }
    }
    None
}

/// Nothing but obstacles, with a budget that is exactly enough, or one either side.
pub fn shape_all_obstacles(rng: &mut Rng, size: usize) -> Input {
    let (rows, columns) = Maze::random(rng, size, 40).shape();
    finish(
        vec![vec![1; columns]; rows],
        (rows + columns) as i32 - 3 + rng.between(-1, 1),
    )
}

/// The least budget that gets through at all, or one either side.
pub fn shape_exact_budget(rng: &mut Rng, size: usize) -> Input {
    let extra = rng.pick(&[0, 15, 30, 60]);
    let mut grid = Maze::random(rng, size, 40).to_grid(0, 1);
    grid.iter_mut()
        .flatten()
        .for_each(|cell| *cell |= i32::from(rng.chance(extra)));
    let grid = finish(grid, 1).0;
    let budgets: Vec<i32> = (0..80).collect();
    let least = budgets.partition_point(|&k| route(&grid, k).is_none()) as i32;
    finish(grid, least + rng.pick(&[-1, 0, 0, 0, 1, 2]))
}

/// A band of obstacles by one corner takes the whole budget, so the maze must be walked the long way.
pub fn shape_toll_gate(rng: &mut Rng, size: usize) -> Input {
    let mut grid = Maze::random(rng, size, 40).to_grid(0, 1);
    let (toll, at_goal, far) = (
        1 + rng.below(3),
        rng.chance(70),
        grid.len() + grid[0].len() - 2,
    );
    for (r, row) in grid.iter_mut().enumerate() {
        for (c, cell) in row.iter_mut().enumerate() {
            *cell |= i32::from(if at_goal { far - r - c } else { r + c } <= toll);
        }
    }
    finish(grid, (toll + rng.below(3) / 2) as i32)
}

/// Open ground, where a search that forgets where it has been tries every route, before a wall that is too thick.
pub fn shape_walled_in(rng: &mut Rng, size: usize) -> Input {
    let side = size.isqrt().clamp(4, 40);
    let k = 1 + rng.below(side / 2);
    finish(
        Maze::new(side, side, |(r, c)| r + c + k + 3 < 2 * side).to_grid(0, 1),
        k as i32,
    )
}

/// The removals that the best route uses.
pub fn measure((grid, k): Input) -> Vec<i64> {
    vec![
        route(&grid, k)
            .unwrap_or_default()
            .iter()
            .map(|&(r, c)| i64::from(grid[r][c]))
            .sum(),
    ]
}

pub fn replay((grid, k): Input) -> Replay {
    let mut replay = Replay::new(
        "@ you   # obstacle   G goal   x an obstacle removed   o where you have been, or could be",
    );
    let (rows, columns) = (grid.len(), grid[0].len());
    let maze = Maze::new(rows, columns, |_| true);
    for (r, c) in maze.open_cells() {
        if grid[r][c] == 1 {
            replay.draw((r, c), "#", "wall")
        } else {
            replay.draw((r, c), ".", "open")
        }
    }
    replay.draw((rows - 1, columns - 1), "G", "goal");
    let leave = |replay: &mut Replay, (r, c): Cell| {
        if grid[r][c] == 1 {
            replay.draw((r, c), "x", "bad")
        } else {
            replay.draw((r, c), "o", "trail")
        }
    };
    if let Some(route) = route(&grid, k) {
        let mut left = k;
        for (step, &(r, c)) in route.iter().enumerate() {
            route[..step]
                .last()
                .into_iter()
                .for_each(|&cell| leave(&mut replay, cell));
            left -= grid[r][c];
            replay.draw((r, c), "@", "walker");
            replay.frame(format!("step {step}: {left} of {k} removals left"));
        }
        return replay.finish(route.len() - 1);
    }
    // With no route, show all the ground that the budget can reach.
    let mut most_left = vec![vec![-1; columns]; rows];
    most_left[0][0] = k;
    replay.draw((0, 0), "@", "walker");
    let (mut layer, mut step) = (vec![((0, 0), k)], 0);
    while !layer.is_empty() {
        replay.frame(format!("step {step}"));
        for (cell, left) in std::mem::take(&mut layer) {
            for (r, c) in maze.around(cell) {
                if left - grid[r][c] > most_left[r][c] {
                    most_left[r][c] = left - grid[r][c];
                    layer.push(((r, c), most_left[r][c]));
                    leave(&mut replay, (r, c));
                }
            }
        }
        step += 1;
    }
    replay.frame(format!(
        "step {step}: every route is lost, as the removals have run out"
    ));
    replay.finish(-1)
}
