use floodmark::setter::Rng;

pub fn validate(s: String) -> Result<(), String> {
    if repair(s.clone()) == s {
        Ok(())
    } else {
        Err("a star has no letter to remove".into())
    }
}

/// Turns each star that has nothing to remove into a letter.
pub fn repair(s: String) -> String {
    let mut letters = 0;
    let mend = |symbol| {
        if symbol == '*' && letters > 0 {
            letters -= 1;
            return symbol;
        }
        letters += 1;
        if symbol == '*' { 'a' } else { symbol }
    };
    s.chars().map(mend).collect()
}

/// Stars scattered thickly, or all at the end.
pub fn shape_many_stars(rng: &mut Rng, size: usize) -> String {
    let share = rng.pick(&[30, 45, 50]);
    let mut symbols: Vec<char> = (0..size.clamp(1, 100_000))
        .map(|_| {
            if rng.chance(share) {
                '*'
            } else {
                rng.pick(&['a', 'b', 'z'])
            }
        })
        .collect();
    if rng.chance(30) {
        symbols.sort_by_key(|&symbol| symbol == '*');
    }
    repair(symbols.into_iter().collect())
}

/// The longest run of stars there can be, with one letter left after it.
pub fn shape_deepest(rng: &mut Rng, size: usize) -> String {
    let stars = (size.clamp(1, 100_000) - 1) / 2;
    let letters: String = (0..=stars).map(|_| rng.pick(&['a', 'b', 'z'])).collect();
    letters + &"*".repeat(stars)
}
