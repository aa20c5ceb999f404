use floodmark::setter::{Cell, Maze, Replay, Rng};

/// Buildings in rows with streets between, so that many of them can be reached.
pub fn shape_town(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let (side, share) = (size.isqrt().clamp(2, 50), rng.pick(&[5, 30, 60]));
    let mut plot = |r: usize, c: usize| {
        i32::from((r, c) == (1, 1) || r % 2 == 1 && c % 2 == 1 && rng.chance(share))
    };
    (0..side)
        .map(|r| (0..side).map(|c| plot(r, c)).collect())
        .collect()
}

pub fn replay(grid: Vec<Vec<i32>>) -> Replay {
    let holding = |kind| Maze::new(grid.len(), grid[0].len(), |(r, c)| grid[r][c] == kind);
    let land = holding(0);
    let mut sites: Vec<(usize, Cell)> = land
        .open_cells()
        .into_iter()
        .map(|cell| (0, cell))
        .collect();
    let mut replay =
        Replay::new("B building   # obstacle   x cut off   numbers are total steps so far");
    replay.board(&grid, |&cell| {
        [(".", "open"), ("B", "goal"), ("#", "wall")][cell as usize]
    });
    for (count, building) in (1..).zip(holding(1).open_cells()) {
        let steps = land.distances(&[building]);
        sites.retain_mut(|(total, (r, c))| {
            *total = total.saturating_add(steps[*r][*c]);
            match *total {
                usize::MAX => replay.draw((*r, *c), "x", "bad"),
                total => replay.draw((*r, *c), total, "water"),
            }
            *total != usize::MAX
        });
        replay.region(&[building], "B", "good", format!("building {count}"));
    }
    let Some(&(total, house)) = sites.iter().min() else {
        return replay.finish(-1);
    };
    replay.region(
        &[house],
        "@",
        "walker",
        format!("the house, with a total of {total}"),
    );
    replay.finish(total)
}
