use floodmark::setter::Rng;

/// A text of two letters with a few of them crossed out, or all but a few: many ways, but not too many.
pub fn shape_crossed_out(rng: &mut Rng, size: usize) -> (String, String) {
    let letters = rng.pick(&[['a', 'b'], ['a', 'A'], ['a', 'a']]);
    let s: String = (0..size.clamp(4, 1000))
        .map(|_| rng.pick(&letters))
        .collect();
    let few = 1 + rng.below(10).min(s.len() - 2);
    let kept = rng.pick(&[few, s.len() - few]);
    let mut t = s.clone();
    while t.len() > kept {
        t.remove(rng.below(t.len()));
    }
    (s, t)
}
