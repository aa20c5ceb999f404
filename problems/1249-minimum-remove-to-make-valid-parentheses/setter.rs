use floodmark::setter::Rng;

pub fn check(s: String, expected: String, actual: String) -> Result<(), String> {
    let letters = |text: &str| text.replace(['(', ')'], "");
    let mut source = s.chars();
    if letters(&actual) != letters(&s) || !actual.chars().all(|kept| source.any(|it| it == kept)) {
        return Err("it is not `s` with only brackets removed".into());
    }
    let depth = actual
        .chars()
        .try_fold(0_usize, |depth, character| match character {
            '(' => Some(depth + 1),
            ')' => depth.checked_sub(1),
            _ => Some(depth),
        });
    if depth != Some(0) {
        return Err("its brackets are not balanced".into());
    }
    if actual.len() < expected.len() {
        return Err("fewer brackets could be removed".into());
    }
    Ok(())
}

pub fn shape_mostly_brackets(rng: &mut Rng, size: usize) -> String {
    (0..size.clamp(1, 100_000))
        .map(|_| rng.pick(&['(', '(', ')', ')', 'a']))
        .collect()
}

pub fn shape_deeply_nested(rng: &mut Rng, size: usize) -> String {
    let half = size.clamp(4, 100_000) / 2;
    "(".repeat(half - rng.below(2)) + &")".repeat(half - rng.below(2))
}
