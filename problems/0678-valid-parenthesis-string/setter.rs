use floodmark::setter::Rng;

/// Balanced brackets with some turned into stars, and sometimes one bracket more.
pub fn shape_starred(rng: &mut Rng, size: usize) -> String {
    let mut text = String::new();
    for _ in 0..(size / 2).clamp(1, 49) {
        text.insert_str(rng.below(text.len() + 1), "()");
    }
    let share = rng.pick(&[5, 20, 70]);
    text = text
        .chars()
        .map(|symbol| if rng.chance(share) { '*' } else { symbol })
        .collect();
    if rng.chance(60) {
        let anywhere = rng.below(text.len());
        text.insert(rng.pick(&[anywhere, text.len()]), rng.pick(&['(', ')']));
    }
    text
}
