use floodmark::setter::Rng;

type Input = (String, String);

pub fn check((s, t): Input, expected: String, actual: String) -> Result<(), String> {
    if actual.len() != expected.len() {
        return Err(format!("the answer should have {} letters", expected.len()));
    }
    if !s.contains(&actual) {
        return Err("the answer is not a piece of s".into());
    }
    let mut letters = ('a'..='z').chain('A'..='Z');
    match letters.find(|&letter| actual.matches(letter).count() < t.matches(letter).count()) {
        Some(letter) => Err(format!("the answer has too few of the letter {letter}")),
        None => Ok(()),
    }
}

/// t is a sample of the letters of s, so the windows are long and there are many.
pub fn shape_sampled_letters(rng: &mut Rng, size: usize) -> Input {
    let mut alphabet: Vec<char> = ('a'..='z').chain('A'..='Z').collect();
    rng.shuffle(&mut alphabet);
    alphabet.truncate(rng.pick(&[3, 6, 52]));
    let s: String = (0..size.clamp(1, 100_000))
        .map(|_| rng.pick(&alphabet))
        .collect();
    let share = rng.pick(&[10, 40]);
    let t = s.chars().rev().filter(|_| rng.chance(share)).collect();
    (s, t)
}
