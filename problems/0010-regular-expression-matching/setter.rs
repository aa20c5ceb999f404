use floodmark::setter::Rng;

/// A pattern, and a text made by following it, sometimes with one letter added.
pub fn shape_followed(rng: &mut Rng, size: usize) -> (String, String) {
    let (mut text, mut pattern) = (String::new(), String::new());
    for _ in 0..size.clamp(2, 10) {
        let item = rng.pick(&['a', 'a', 'b', 'c', '.']);
        let starred = rng.chance(50);
        pattern.push(item);
        if starred {
            pattern.push('*');
        }
        for _ in 0..if starred { rng.below(4) } else { 1 } {
            text.push(if item == '.' {
                rng.pick(&['a', 'b', 'c'])
            } else {
                item
            });
        }
    }
    if rng.chance(40) {
        text.insert(rng.below(text.len() + 1), rng.pick(&['a', 'b']));
    }
    (text, pattern)
}
