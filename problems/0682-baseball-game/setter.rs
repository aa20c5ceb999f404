use floodmark::setter::Rng;

/// Leaves out each operation that lacks its scores, or after which some sum could overflow.
pub fn repair(operations: Vec<String>) -> Vec<String> {
    let mut scores: Vec<i64> = Vec::new();
    let mut size = 0;
    let is_allowed = |operation: &String| {
        let score = match (operation.as_str(), &scores[..]) {
            ("C", _) => return scores.pop().inspect(|last| size -= last.abs()).is_some(),
            ("D", [.., last]) => 2 * last,
            ("+", [.., before, last]) => before + last,
            (number, _) => match number.parse() {
                Ok(score) => score,
                Err(_) => return false,
            },
        };
        let fits = size + score.abs() <= i32::MAX.into();
        if fits {
            size += score.abs();
            scores.push(score);
        }
        fits
    };
    operations.into_iter().filter(is_allowed).collect()
}

pub fn validate(operations: Vec<String>) -> Result<(), String> {
    if repair(operations.clone()) == operations {
        Ok(())
    } else {
        Err("an operation lacks the scores that it needs, or the scores are too large".into())
    }
}

pub fn shape_full_game(rng: &mut Rng, size: usize) -> Vec<String> {
    let words = ["1", "-2", "30000", "-30000", "7", "+", "D", "C", "C"];
    let mut game = repair(
        (0..2 * size.min(1000))
            .map(|_| rng.pick(&words).to_owned())
            .collect(),
    );
    game.truncate(1000);
    game
}
