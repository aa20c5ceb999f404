use floodmark::setter::Rng;

fn spell(rng: &mut Rng, counts: &[usize], first: u8) -> String {
    let mut letters: Vec<u8> = counts
        .iter()
        .zip(first..)
        .flat_map(|(&count, letter)| vec![letter; count])
        .collect();
    rng.shuffle(&mut letters);
    letters.into_iter().map(char::from).collect()
}

/// A few words, each shuffled many times, and some of them changed by a letter.
pub fn shape_families(rng: &mut Rng, size: usize) -> Vec<String> {
    let (first, kinds) = (b'a' + rng.below(22) as u8, 1 + rng.below(size.isqrt() + 1));
    let families: Vec<Vec<usize>> = (0..kinds)
        .map(|_| (0..5).map(|_| rng.below(3)).collect())
        .collect();
    (0..(size / 5).clamp(1, 10_000))
        .map(|_| {
            let counts = rng.pick(&families);
            spell(rng, &counts, first)
        })
        .collect()
}

/// Words whose counts are alike to a careless key: as digits, or in the low bits of a product.
pub fn shape_colliding_keys(rng: &mut Rng, _size: usize) -> Vec<String> {
    let (digit, many, first) = (
        1 + rng.below(4),
        64 + rng.below(30),
        b'a' + rng.below(24) as u8,
    );
    match rng.below(3) {
        0 => vec![
            spell(rng, &[digit, 10, 1], first),
            spell(rng, &[10 * digit + 1, 0, 1], first),
        ],
        1 => vec![
            spell(rng, &[1, 0, 10], first),
            spell(rng, &[10, 1, 0], first),
        ],
        _ => vec![
            spell(rng, &[many, 1, 0], b'a'),
            spell(rng, &[many, 0, 1], b'a'),
        ],
    }
}
