use floodmark::setter::Rng;

/// A square, or a number beside one.
pub fn shape_near_a_square(rng: &mut Rng, _size: usize) -> i32 {
    let largest = rng.pick(&[30, 5000, 46_340]);
    rng.between(1, largest).pow(2) + rng.between(-1, 1)
}
