use floodmark::setter::Rng;

type Rows = Vec<Vec<i32>>;

pub fn check(
    (k, above, left): (i32, Rows, Rows),
    expected: Rows,
    actual: Rows,
) -> Result<(), String> {
    let k = k as usize;
    if expected.is_empty() {
        return Err("the conditions form a cycle, so the answer is empty".into());
    }
    if actual.len() != k || actual.iter().any(|row| row.len() != k) {
        return Err(format!("there is an answer, and it has {k} rows of {k}"));
    }
    let mut places = vec![[0, 0]; k + 1];
    let mut found = Vec::new();
    for (row, cells) in actual.iter().enumerate() {
        for (col, &number) in cells.iter().enumerate().filter(|(_, number)| **number != 0) {
            found.push(number);
            places[(number as usize).min(k)] = [row, col];
        }
    }
    found.sort_unstable();
    if !found.into_iter().eq(1..=k as i32) {
        return Err(format!("it does not hold each of 1 to {k} exactly once"));
    }
    for (axis, conditions, words) in [(0, above, "above"), (1, left, "to the left of")] {
        for pair in conditions {
            if places[pair[0] as usize][axis] >= places[pair[1] as usize][axis] {
                return Err(format!("{} is not {words} {}", pair[0], pair[1]));
            }
        }
    }
    Ok(())
}

/// Conditions that follow a hidden order, of which one may then be turned round.
pub fn shape_hidden_orders(rng: &mut Rng, size: usize) -> (i32, Rows, Rows) {
    let k = size.clamp(2, 400).min(rng.pick(&[8, 60, 400]));
    let mut conditions = || {
        let mut order: Vec<i32> = (1..=k as i32).collect();
        rng.shuffle(&mut order);
        let mut pairs = Vec::new();
        for _ in 0..size.clamp(1, 10_000) {
            let later = 1 + rng.below(k - 1);
            pairs.push(vec![order[rng.below(later)], order[later]]);
        }
        if rng.chance(20) {
            pairs[0].reverse();
        }
        pairs
    };
    (k as i32, conditions(), conditions())
}
