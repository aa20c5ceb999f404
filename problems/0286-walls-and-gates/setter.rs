use floodmark::setter::{Maze, Replay};

pub fn replay(rooms: Vec<Vec<i32>>) -> Replay {
    let maze = Maze::new(rooms.len(), rooms[0].len(), |(r, c)| rooms[r][c] != -1);
    let mut gates = maze.open_cells();
    gates.retain(|&(r, c)| rooms[r][c] == 0);
    let mut replay = Replay::new("G gate   # wall   numbers are steps to the nearest gate");
    replay.board(&rooms, |&cell| match cell {
        -1 => ("#", "wall"),
        0 => ("G", "goal"),
        _ => (".", "open"),
    });
    replay.spread(&maze.distances(&gates), usize::MAX, "water");
    replay
}
