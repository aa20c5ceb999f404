use floodmark::setter::Rng;

/// Spaces, signs, zeros, a number that is often near a limit, and then something else.
pub fn shape_nearly_a_number(rng: &mut Rng, size: usize) -> String {
    let near = rng.pick(&[
        0,
        12,
        1_i128 << 31,
        1 << 31,
        1 << 32,
        1 << 63,
        1 << 64,
        10 << 31,
    ]);
    let number = (near + i128::from(rng.between(-2, 2))).abs();
    let spaces = " ".repeat(rng.below(3));
    let sign = rng.pick(&["", "", "-", "-", "+", "+-", "--", "- ", ".", "a"]);
    let zeros = "0".repeat(rng.pick(&[0, 0, 1, 12, size.min(150)]));
    let tail = rng.pick(&["", "", "", " 1", ".9", "e3", "-1", "a"]);
    format!("{spaces}{sign}{zeros}{number}{tail}")
}
