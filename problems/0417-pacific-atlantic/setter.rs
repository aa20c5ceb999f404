use floodmark::setter::{Maze, Replay, Rng};

/// Level valleys that wind between ridges.
pub fn shape_valleys(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let (floor, ridge) = rng.pick(&[(1, 9), (5, 0)]);
    let mut heights = Maze::random(rng, size, 200).to_grid(floor, ridge);
    heights
        .iter_mut()
        .flatten()
        .for_each(|height| *height = (*height + i32::from(rng.chance(10))).min(9));
    heights
}

/// A basin, from which little drains both ways, so that the answer is short however large the map.
pub fn shape_basin(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let side = size.isqrt().clamp(1, 200);
    let mut height = |r: usize, c: usize| {
        if r.min(c) == 0 || r.max(c) == side - 1 {
            9
        } else {
            rng.between(0, 3)
        }
    };
    let cells: Vec<i32> = (0..side * side)
        .map(|at| height(at / side, at % side))
        .collect();
    cells.chunks(side).map(<[i32]>::to_vec).collect()
}

pub fn replay(heights: Vec<Vec<i32>>) -> Replay {
    let (rows, columns) = (heights.len(), heights[0].len());
    let map = Maze::new(rows, columns, |_| true);
    let climb = |row, column| {
        let mut reached = Maze::new(rows, columns, |(r, c)| r == row || c == column);
        let mut waiting = reached.open_cells();
        while let Some((r, c)) = waiting.pop() {
            for (y, x) in map.around((r, c)) {
                if heights[y][x] >= heights[r][c] && !reached.is_open((y, x)) {
                    reached.set((y, x), true);
                    waiting.push((y, x));
                }
            }
        }
        reached
    };
    let (pacific, atlantic) = (climb(0, 0), climb(rows - 1, columns - 1));
    let mut both = pacific.open_cells();
    both.retain(|&cell| atlantic.is_open(cell));
    let mut replay =
        Replay::new("numbers are heights   P, A and * drain to the Pacific, the Atlantic and both");
    replay.board(&heights, |&height| (height, "open"));
    replay.region(
        &pacific.open_cells(),
        "P",
        "water",
        "uphill from the Pacific",
    );
    replay.region(
        &atlantic.open_cells(),
        "A",
        "trail",
        "uphill from the Atlantic",
    );
    replay.region(&both, "*", "good", "reached from both");
    replay
}
