use floodmark::setter::{Maze, Replay, cheapest_route};

pub fn replay(grid: Vec<Vec<i32>>) -> Replay {
    let (rows, columns) = (grid.len(), grid[0].len());
    let field = Maze::new(rows, columns, |_| true);
    let moves = |cell, sum| {
        field
            .around(cell)
            .filter(|&next| next > cell)
            .map(|(r, c)| ((r, c), sum + grid[r][c] as usize))
            .collect()
    };
    let route = cheapest_route(((0, 0), grid[0][0] as usize), moves, |cell| {
        cell == (rows - 1, columns - 1)
    });
    let mut replay = Replay::new("@ you   numbers are costs");
    replay.board(&grid, |&cost| (cost, "open"));
    replay.walk(route.iter().copied(), "sum");
    replay.finish(route[route.len() - 1].1)
}
