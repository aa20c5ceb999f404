use floodmark::setter::{Maze, Replay, Rng};

type Input = (Vec<Vec<i32>>, i32, i32, i32);

/// A maze in two colours, painted with one of them or a third.
pub fn shape_two_colours(rng: &mut Rng, size: usize) -> Input {
    let maze = Maze::random(rng, size, 50);
    let (rows, columns) = maze.shape();
    let (open, wall) = rng.pick(&[(0, 1), (1, 0), (65535, 2)]);
    (
        maze.to_grid(open, wall),
        rng.below(rows) as i32,
        rng.below(columns) as i32,
        rng.pick(&[open, wall, 7, 7]),
    )
}

pub fn replay((image, sr, sc, color): Input) -> Replay {
    let start = (sr as usize, sc as usize);
    let old = image[start.0][start.1];
    let mut replay = Replay::new("a painted pixel shows its distance from @");
    replay.board(&image, |&pixel| {
        if pixel == old {
            (".", "open")
        } else {
            ("#", "wall")
        }
    });
    replay.region(
        &[start],
        "@",
        "walker",
        format!("painting colour {old} with {color}"),
    );
    let maze = Maze::new(image.len(), image[0].len(), |(r, c)| image[r][c] == old);
    replay.spread(&maze.distances(&[start]), usize::MAX, "water");
    replay
}
