use floodmark::setter::{Maze, Replay};

pub fn replay(grid: Vec<Vec<i32>>) -> Replay {
    let islands = Maze::new(grid.len(), grid[0].len(), |(r, c)| grid[r][c] == 1).regions();
    let mut replay = Replay::new("# land   ~ water   numbers are areas");
    replay.board(&grid, |&cell| {
        if cell == 1 {
            ("#", "goal")
        } else {
            ("~", "water")
        }
    });
    for island in &islands {
        let area = island.len().to_string();
        replay.region(island, &area, "good", format!("an island of area {area}"));
    }
    replay.finish(islands.iter().map(Vec::len).max().unwrap_or(0))
}
