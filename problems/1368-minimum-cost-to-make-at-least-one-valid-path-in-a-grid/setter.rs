use floodmark::setter::{Cell, Maze, Replay, Rng, cheapest_route};

/// Arrows that lead through a maze to the goal, with a few spoilt.
pub fn shape_winding_ride(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let maze = Maze::random(rng, size, 100);
    let (rows, columns) = maze.shape();
    let steps = maze.distances(&[(rows - 1, columns - 1)]);
    let spoilt = rng.pick(&[0, 1, 10]);
    let mut arrow = |r: usize, c: usize| match maze.around((r, c)).min_by_key(|&(y, x)| steps[y][x])
    {
        Some((y, x)) if maze.is_open((r, c)) && !rng.chance(spoilt) => {
            if x > c {
                1
            } else if x < c {
                2
            } else if y > r {
                3
            } else {
                4
            }
        }
        _ => rng.between(1, 4),
    };
    (0..rows)
        .map(|r| (0..columns).map(|c| arrow(r, c)).collect())
        .collect()
}

pub fn replay(grid: Vec<Vec<i32>>) -> Replay {
    let (rows, columns) = (grid.len(), grid[0].len());
    let field = Maze::new(rows, columns, |_| true);
    let moves = |(r, c): Cell, turned| {
        let ahead = [
            (r, c + 1),
            (r, c.wrapping_sub(1)),
            (r + 1, c),
            (r.wrapping_sub(1), c),
        ][grid[r][c] as usize - 1];
        field
            .around((r, c))
            .map(|next| (next, turned + usize::from(next != ahead)))
            .collect()
    };
    let route = cheapest_route(((0, 0), 0), moves, |cell| cell == (rows - 1, columns - 1));
    let mut replay = Replay::new("@ you   > < v ^ arrows");
    replay.board(&grid, |&arrow| {
        ([">", "<", "v", "^"][arrow as usize - 1], "open")
    });
    replay.walk(route.iter().copied(), "turned:");
    replay.finish(route[route.len() - 1].1)
}
