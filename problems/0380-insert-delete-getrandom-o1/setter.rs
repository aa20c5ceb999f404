use floodmark::setter::Rng;

use std::collections::{BTreeMap, BTreeSet};

type Calls = (Vec<String>, Vec<Vec<i32>>);

/// A fair choice fails one comparison with a chance below 2 in e^this, or 1 in 10^15.
const DOUBT: f64 = 36.0;

/// Changes the set as a call does, and returns the call's result unless it is a draw.
fn apply(set: &mut BTreeSet<i32>, name: &str, arguments: &[i32]) -> Option<bool> {
    match name {
        "insert" => Some(set.insert(arguments[0])),
        "remove" => Some(set.remove(&arguments[0])),
        _ => None,
    }
}

/// Leaves out the draws from an empty set.
pub fn repair((names, arguments): Calls) -> Calls {
    let mut set = BTreeSet::new();
    let is_allowed = |(name, given): &(String, Vec<i32>)| {
        apply(&mut set, name, given);
        name != "getRandom" || !set.is_empty()
    };
    names.into_iter().zip(arguments).filter(is_allowed).unzip()
}

pub fn validate(calls: Calls) -> Result<(), String> {
    if repair(calls.clone()) == calls {
        Ok(())
    } else {
        Err("getRandom is called on an empty set".into())
    }
}

/// Bernstein's inequality bounds how far a fair count strays. Pairs show draws that follow a pattern.
fn check_fairness(draws: &[i32], members: usize) -> Result<(), String> {
    for (width, what) in [(1, "draws"), (2, "pairs of draws")] {
        let mut counts = BTreeMap::new();
        for outcome in draws.chunks_exact(width) {
            *counts.entry(outcome).or_insert(0.0) += 1.0;
        }
        let total = draws.len() / width;
        let fair = total as f64 / (members as f64).powi(width as i32);
        let slack = DOUBT / 3.0 + (DOUBT * DOUBT / 9.0 + 2.0 * DOUBT * fair).sqrt();
        if let Some((outcome, count)) = counts
            .iter()
            .find(|(_, count)| (*count - fair).abs() > slack)
        {
            return Err(format!(
                "getRandom is not fair: {count} of {total} {what} gave {outcome:?}, where about {fair:.0} should"
            ));
        }
    }
    Ok(())
}

pub fn check((names, arguments): Calls, _: Vec<String>, actual: Vec<String>) -> Result<(), String> {
    let (mut set, mut draws) = (BTreeSet::new(), Vec::new());
    for (at, answer) in actual.iter().enumerate().skip(1) {
        let (name, members) = (&names[at], set.len());
        if let Some(right) = apply(&mut set, name, &arguments[at]) {
            if *answer != right.to_string() {
                return Err(format!(
                    "call {at}, {name}({}), must return {right}",
                    arguments[at][0]
                ));
            }
            check_fairness(&std::mem::take(&mut draws), members)?;
        } else {
            let member = answer.parse().ok().filter(|value| set.contains(value));
            draws.push(member.ok_or(format!("call {at} drew {answer}, which is not in the set"))?);
        }
    }
    check_fairness(&draws, set.len())
}

fn script(inserted: &[i32], removed: &[i32], draws: usize) -> Calls {
    let mut calls = vec![("RandomizedSet".to_owned(), vec![])];
    calls.extend(
        inserted
            .iter()
            .map(|&value| ("insert".to_owned(), vec![value])),
    );
    calls.extend(
        removed
            .iter()
            .map(|&value| ("remove".to_owned(), vec![value])),
    );
    calls.extend(vec![("getRandom".to_owned(), vec![]); draws]);
    calls.into_iter().unzip()
}

/// Enough draws from a few unevenly spaced members to show a bias.
pub fn shape_many_draws(rng: &mut Rng, size: usize) -> Calls {
    let mut values = [-70, 0, 1, 2, 16, 1000, 1024];
    rng.shuffle(&mut values);
    let removed = [values[0], values[rng.between(1, 6) as usize]];
    script(&values, &removed, size.min(20_000))
}

/// Removals and draws while the set is large.
pub fn shape_large_set(rng: &mut Rng, size: usize) -> Calls {
    let half = (size as i32 / 2).clamp(2, 100_000);
    let values: Vec<i32> = (0..half).collect();
    let mut removed: Vec<i32> = (0..half / 2).map(|value| 2 * value).collect();
    rng.shuffle(&mut removed);
    script(&values, &removed, removed.len())
}
