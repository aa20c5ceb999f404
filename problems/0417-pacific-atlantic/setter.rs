use floodmark::setter::{Maze, Rng};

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
