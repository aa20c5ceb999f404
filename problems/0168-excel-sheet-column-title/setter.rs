use floodmark::setter::Rng;

/// Names made of the first and last letters, where carries go wrong.
pub fn shape_ends_of_the_alphabet(rng: &mut Rng, _size: usize) -> i32 {
    (0..=rng.below(6)).fold(0, |number, _| number * 26 + rng.pick(&[1, 25, 26, 26]))
}
