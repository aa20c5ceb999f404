use floodmark::setter::Rng;

const EDGE: i32 = 1_000_000;

/// Two opposite corners of the plane, which are as far apart as points can be.
pub fn shape_opposite_corners(rng: &mut Rng, _size: usize) -> Vec<Vec<i32>> {
    let (x, y) = (rng.pick(&[-EDGE, EDGE]), rng.pick(&[-EDGE, EDGE]));
    vec![vec![x, y], vec![-x, -y]]
}
