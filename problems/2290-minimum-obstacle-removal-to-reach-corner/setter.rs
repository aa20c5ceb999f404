use floodmark::setter::{Maze, Replay, cheapest_route};

pub fn replay(grid: Vec<Vec<i32>>) -> Replay {
    let (rows, columns) = (grid.len(), grid[0].len());
    let field = Maze::new(rows, columns, |_| true);
    let moves = |cell, removed| {
        field
            .around(cell)
            .map(|(r, c)| ((r, c), removed + grid[r][c] as usize))
            .collect()
    };
    let route = cheapest_route(((0, 0), 0), moves, |cell| cell == (rows - 1, columns - 1));
    let mut replay = Replay::new("@ you   # obstacle");
    replay.board(&grid, |&cell| {
        if cell == 1 {
            ("#", "wall")
        } else {
            (".", "open")
        }
    });
    replay.walk(route.iter().copied(), "removed:");
    replay.finish(route[route.len() - 1].1)
}
