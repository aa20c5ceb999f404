use floodmark::setter::Rng;

use std::collections::HashSet;

/// Leaves room for the sign, the whole part, the point and the brackets.
const MOST_DIGITS: usize = 9980;

pub fn validate((numerator, denominator): (i32, i32)) -> Result<(), String> {
    let below = i64::from(denominator).abs();
    let (mut remainder, mut seen) = (i64::from(numerator).abs() % below, HashSet::new());
    while seen.insert(remainder) {
        if seen.len() > MOST_DIGITS {
            return Err("the answer would have 10,000 characters or more".into());
        }
        remainder = remainder * 10 % below;
    }
    Ok(())
}

/// The sign and whole part, the digits before the brackets, and those within them.
fn parts(text: &str) -> Option<(&str, &str, &str)> {
    let Some((whole, fraction)) = text.split_once('.') else {
        return Some((text, "", ""));
    };
    match fraction.split_once('(') {
        Some((fixed, rest)) => Some((
            whole,
            fixed,
            rest.strip_suffix(')').filter(|it| !it.is_empty())?,
        )),
        None => Some((whole, fraction, "")),
    }
}

/// A repeating part may start late, or be written out more than once.
pub fn check(_: (i32, i32), expected: String, actual: String) -> Result<(), String> {
    let digits = |text: &str| {
        let (whole, fixed, cycle) = parts(text).filter(|parts| !parts.2.is_empty())?;
        let endless = fixed.chars().chain(cycle.chars().cycle());
        Some(format!(
            "{whole}.{}",
            String::from_iter(endless.take(2 * (expected.len() + actual.len())))
        ))
    };
    match digits(&expected) {
        Some(right) if digits(&actual).as_ref() == Some(&right) => Ok(()),
        _ => Err("it is not this fraction's decimal".into()),
    }
}

/// A denominator with many twos and fives, whose digits start to repeat late or never.
pub fn shape_round_denominator(rng: &mut Rng, _size: usize) -> (i32, i32) {
    let mut below: i32 = rng.pick(&[1, -1, 3, -7, 9, 37, 333, -9973]);
    for _ in 0..rng.below(32) {
        below = below.checked_mul(rng.pick(&[2, 2, 2, 5])).unwrap_or(below);
    }
    let any = rng.between(i32::MIN, i32::MAX);
    (rng.pick(&[1, -1, any, i32::MIN, i32::MAX]), below)
}
