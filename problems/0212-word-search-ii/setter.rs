use std::collections::BTreeSet;

use floodmark::setter::Rng;

type Input = (Vec<Vec<char>>, Vec<String>);

/// A board of few letters, and words of the same letters, so that many are traceable or nearly so.
pub fn shape_few_letters(rng: &mut Rng, size: usize) -> Input {
    let side = (size.isqrt() / 2 + 1).min(12);
    let letters = &['a', 'b', 'c', 'd'][..2 + rng.below(3)];
    let board = (0..side)
        .map(|_| (0..side).map(|_| rng.pick(letters)).collect())
        .collect();
    let longest = (side * 2 + 1).min(10);
    let words: BTreeSet<String> = (0..size.clamp(1, 30_000))
        .map(|_| {
            (0..=rng.below(longest))
                .map(|_| rng.pick(letters))
                .collect()
        })
        .collect();
    let mut words = Vec::from_iter(words);
    rng.shuffle(&mut words);
    (board, words)
}

/// Words that share a prefix with a great many traces, and mostly fail after it.
pub fn shape_shared_dead_end(rng: &mut Rng, size: usize) -> Input {
    let side = (size.isqrt() + 1).min(12);
    let letter = |rng: &mut Rng| char::from(b'a' + rng.below(26) as u8);
    let mut board = vec![vec!['a'; side]; side];
    board[0] = (0..side).map(|_| letter(rng)).collect();
    let words: BTreeSet<String> = (0..size.clamp(1, 5000))
        .map(|_| format!("aaaaaaa{}{}{}", letter(rng), letter(rng), letter(rng)))
        .collect();
    (board, Vec::from_iter(words))
}
