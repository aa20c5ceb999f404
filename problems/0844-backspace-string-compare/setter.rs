use floodmark::setter::Rng;

/// One text, typed twice with different slips that are erased. A last slip may be left in.
pub fn shape_typed_twice(rng: &mut Rng, size: usize) -> (String, String) {
    let text: Vec<char> = (0..size.min(190) / 8)
        .map(|_| rng.pick(&['a', 'b', 'z']))
        .collect();
    let mut typed = || {
        let mut keys = "#".repeat(1 + rng.below(2));
        for &letter in &text {
            keys.push(letter);
            keys += rng.pick(&["", "", "a#", "bz##", "ab#z##"]);
        }
        if rng.chance(15) {
            keys.remove(rng.below(keys.len()));
        }
        keys
    };
    (typed(), typed())
}
