use floodmark::setter::{Maze, Replay, Rng};

/// One zero, at an end of a square, a row or a column.
pub fn shape_one_zero(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let size = size.clamp(1, 10_000);
    let rows = rng.pick(&[1, size, size.isqrt(), size.isqrt()]);
    let columns = size / rows;
    let mut mat = vec![vec![1; columns]; rows];
    mat[rng.pick(&[0, rows - 1])][rng.pick(&[0, columns - 1])] = 0;
    mat
}

/// One zero at the end of a single line, which gives the longest distance there can be.
pub fn shape_one_line(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let mut line = vec![1; (2 * size).clamp(1, 10_000)];
    line[0] = 0;
    if rng.chance(50) {
        line.into_iter().rev().map(|cell| vec![cell]).collect()
    } else {
        vec![line]
    }
}

pub fn replay(mat: Vec<Vec<i32>>) -> Replay {
    let (rows, columns) = (mat.len(), mat[0].len());
    let zeros = Maze::new(rows, columns, |(r, c)| mat[r][c] == 0).open_cells();
    let mut replay = Replay::new("numbers are steps to the nearest 0");
    replay.board(&mat, |&cell| {
        if cell == 0 {
            ("0", "goal")
        } else {
            (".", "open")
        }
    });
    replay.spread(
        &Maze::new(rows, columns, |_| true).distances(&zeros),
        usize::MAX,
        "water",
    );
    replay
}
