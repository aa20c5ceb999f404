use floodmark::setter::Rng;

/// A true interleaving over few letters, often spoiled by a swap or by its last letter.
pub fn shape_dealt(rng: &mut Rng, size: usize) -> (String, String, String) {
    let common = rng.pick(&[50, 50, 85, 100]);
    let mut mixed: Vec<char> = (0..size.clamp(3, 200))
        .map(|_| {
            if rng.chance(common) {
                'a'
            } else {
                rng.pick(&['b', 'b', 'c'])
            }
        })
        .collect();
    let (mut s1, mut s2) = (String::new(), String::new());
    for &letter in &mixed {
        if s2.len() == 100 || (s1.len() < 100 && rng.chance(50)) {
            s1.push(letter);
        } else {
            s2.push(letter);
        }
    }
    let length = mixed.len();
    match rng.below(4) {
        0 => {}
        1 => mixed[length - 1] = 'z',
        _ => mixed.swap(rng.below(length), rng.below(length)),
    }
    (s1, s2, mixed.into_iter().collect())
}

/// Every pair of prefixes fits, and only the last letter does not.
pub fn shape_all_pairs_fit(_: &mut Rng, size: usize) -> (String, String, String) {
    let half = "a".repeat((size / 2).clamp(1, 100));
    let mixed = format!("{half}{}b", &half[1..]);
    (half.clone(), half, mixed)
}
