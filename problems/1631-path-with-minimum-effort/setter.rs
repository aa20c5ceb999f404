use floodmark::setter::{Cell, Maze, Replay, Rng, cheapest_route};

/// A rough valley that winds between high ridges.
pub fn shape_winding_valley(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let mut heights = Maze::random(rng, size, 100).to_grid(1, 900_000);
    let roughness = rng.pick(&[3, 1000, 100_000]);
    heights
        .iter_mut()
        .flatten()
        .for_each(|height| *height += rng.between(0, roughness));
    heights
}

pub fn replay(heights: Vec<Vec<i32>>) -> Replay {
    let (rows, columns) = (heights.len(), heights[0].len());
    let map = Maze::new(rows, columns, |_| true);
    let moves = |(r, c): Cell, effort: usize| {
        map.around((r, c))
            .map(|(y, x)| {
                (
                    (y, x),
                    effort.max(heights[y][x].abs_diff(heights[r][c]) as usize),
                )
            })
            .collect()
    };
    let route = cheapest_route(((0, 0), 0), moves, |cell| cell == (rows - 1, columns - 1));
    let mut replay = Replay::new("@ you   numbers are heights");
    replay.board(&heights, |&height| (height, "open"));
    replay.walk(route.iter().copied(), "effort");
    replay.finish(route[route.len() - 1].1)
}
