use floodmark::setter::Rng;

/// Long jumps over zeros, towards a wall that is just too wide or just narrow enough.
pub fn shape_wall_at_the_end(rng: &mut Rng, size: usize) -> (String, i32, i32) {
    let most = size.clamp(6, 100_000) / 3;
    let wall = "1".repeat(most - rng.below(2));
    (
        format!("{}{wall}0", "0".repeat(2 * most - 1)),
        1,
        most as i32,
    )
}
