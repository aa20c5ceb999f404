use floodmark::setter::Rng;

/// `p` is half as long as `s`, which makes many long windows.
pub fn shape_half_as_long(rng: &mut Rng, size: usize) -> (String, String) {
    let length = size.clamp(2, 30_000);
    let s: String = (0..length)
        .map(|_| rng.pick(&['a', 'b', 'c', 'z']))
        .collect();
    let p = s[length / 4..][..length / 2].chars().rev().collect();
    (s, p)
}
