use floodmark::setter::Rng;

/// A palindrome of two letters with one or two more put in, so that both deletions often look right at first.
pub fn shape_nearly_a_palindrome(rng: &mut Rng, size: usize) -> String {
    let half: Vec<char> = (0..(size / 2).min(49_999))
        .map(|_| rng.pick(&['a', 'b']))
        .collect();
    let mut letters: Vec<char> = half.iter().chain(half.iter().rev()).copied().collect();
    for _ in 0..rng.between(1, 2) {
        letters.insert(rng.below(letters.len() + 1), rng.pick(&['a', 'b', 'c']));
    }
    letters.into_iter().collect()
}
