use floodmark::setter::Rng;

/// A palindrome in mixed case, with other characters strewn in.
pub fn shape_disguised_palindrome(rng: &mut Rng, size: usize) -> String {
    let (kept, ignored): (Vec<char>, Vec<char>) =
        (' '..='~').partition(char::is_ascii_alphanumeric);
    let half: Vec<char> = (0..size.min(200_000) / 4)
        .map(|_| rng.pick(&kept))
        .collect();
    let mut s = String::from(rng.pick(&ignored));
    for &character in half.iter().chain(half.iter().rev().skip(rng.below(2))) {
        s.push(rng.pick(&[
            character.to_ascii_lowercase(),
            character.to_ascii_uppercase(),
        ]));
        if rng.chance(40) {
            s.push(rng.pick(&ignored));
        }
    }
    s
}

/// The outermost pair differs, in ways that careless folding of case hides.
pub fn shape_false_match(rng: &mut Rng, size: usize) -> String {
    let digit = b'0' + rng.below(10) as u8;
    let other = rng.pick(&[
        digit + 32,
        digit + 64,
        digit + 49,
        b'0' + (digit - b'0' + 1) % 10,
    ]);
    format!(
        "{}{}{}",
        char::from(digit),
        shape_disguised_palindrome(rng, size),
        char::from(other)
    )
}
