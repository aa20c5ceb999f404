use floodmark::setter::{Cell, Maze, Replay, Rng, cheapest_route};

type Grid = Vec<Vec<char>>;

/// A room with scattered pillars, in which the box can usually be moved.
pub fn shape_pillars(rng: &mut Rng, size: usize) -> Grid {
    let (side, walls) = (size.isqrt().clamp(4, 20), rng.pick(&[10, 20, 30]));
    let mut grid = Maze::new(side, side, |_| !rng.chance(walls)).to_grid('.', '#');
    grid[rng.below(side)][rng.below(side)] = 'S';
    grid[rng.below(side)][rng.below(side)] = 'T';
    grid[1 + rng.below(side - 2)][1 + rng.below(side - 2)] = 'B';
    grid
}

/// The box must go out of a corridor into a room, where the player can get round it, and then come back.
pub fn shape_there_and_back(rng: &mut Rng, size: usize) -> Grid {
    let length = size.isqrt().clamp(3, 16);
    let mut grid = Maze::new(3, length + 4, |(r, c)| r == 1 || c >= length).to_grid('.', '#');
    (grid[1][0], grid[1][1]) = ('T', 'S');
    grid[1][2 + rng.below(length - 2)] = 'B';
    grid
}

pub fn replay(grid: Grid) -> Replay {
    let (rows, columns) = (grid.len(), grid[0].len());
    let maze = Maze::new(rows, columns, |(r, c)| grid[r][c] != '#');
    let find = |mark| {
        maze.open_cells()
            .into_iter()
            .find(|&(r, c)| grid[r][c] == mark)
            .unwrap_or_default()
    };
    let floor_beside = |cell| maze.around(cell).filter(|&next| maze.is_open(next));
    let moves = |(player, load): (Cell, Cell), pushes| {
        let in_line =
            |beyond: &Cell| (beyond.0 + player.0, beyond.1 + player.1) == (2 * load.0, 2 * load.1);
        let step = |next| {
            if next == load {
                floor_beside(load)
                    .find(in_line)
                    .map(|beyond| ((next, beyond), pushes + 1))
            } else {
                Some(((next, load), pushes))
            }
        };
        floor_beside(player).filter_map(step).collect()
    };
    let target = find('T');
    let route = cheapest_route(((find('S'), find('B')), 0), moves, |(_, load)| {
        load == target
    });
    let mut replay = Replay::new("@ you   B the box   T its target   # wall");
    replay.board(&grid, |&cell| {
        (
            cell,
            match cell {
                '#' => "wall",
                '.' => "open",
                'S' => "walker",
                _ => "goal",
            },
        )
    });
    for pair in route.windows(2) {
        let (((left, _), _), ((player, load), pushes)) = (pair[0], pair[1]);
        replay.draw(left, ".", "open");
        replay.draw(target, "T", "goal");
        replay.draw(load, "B", "good");
        replay.region(&[player], "@", "walker", format!("pushes: {pushes}"));
    }
    replay.finish(route.last().map_or(-1, |&(_, pushes)| pushes as i32))
}
