//! Times a solution and the baseline turn about, case by case, so that drift in the machine falls on both.

use std::time::{Duration, Instant};

use super::stats::{self, Estimate};
use crate::error::Result;
use crate::judge::runner::Runner;
use crate::judge::timing::{copies_for, time_call};
use crate::problem::Case;
use crate::runtime::setter::Rng;

/// A worker that starts sooner than this is replaced for each round, so that the luck of one memory layout averages out.
const QUICK_START: Duration = Duration::from_millis(15);

const MIN_ROUNDS: usize = 3;

pub struct Pairing {
    pub estimate: Estimate,
    /// One pass over the cases.
    pub nanos: f64,
    pub baseline_nanos: f64,
    /// How many cases there was time for.
    pub cases: usize,
    /// The case on which it loses the most time to the baseline, and its ratio there.
    pub worst: (String, f64),
}

/// The warm-up. It also finds how many cases fit in `time`, and how many copies each needs on each side.
fn pilot<'c>(
    pair: &mut [&mut Runner; 2],
    cases: &[&'c Case],
    time: Duration,
) -> Result<Vec<(&'c Case, [usize; 2])>> {
    let mut shuffled = cases.to_vec();
    Rng::new(0).shuffle(&mut shuffled);
    let (mut plan, started) = (Vec::new(), Instant::now());
    for case in shuffled {
        if let (Some(own), Some(base)) = (
            time_call(pair[0], &case.arguments, 1)?,
            time_call(pair[1], &case.arguments, 1)?,
        ) {
            // Batch size changes what the processor learns, so both sides get the same unless they are far apart.
            plan.push((
                case,
                [
                    copies_for(if own > 8.0 * base { own } else { base }),
                    copies_for(base),
                ],
            ));
        }
        if started.elapsed() > time && !plan.is_empty() {
            break;
        }
    }
    Ok(plan)
}

pub fn measure<'a>(
    runner: &mut Runner<'a>,
    baseline: &mut Runner<'a>,
    cases: &[&Case],
    time: Duration,
    progress: &dyn Fn(f64),
) -> Result<Option<Pairing>> {
    let mut pair = [runner, baseline];
    let mut quick = true;
    for side in &mut pair {
        side.restart();
        let started = Instant::now();
        side.start()?;
        quick &= started.elapsed() < QUICK_START;
    }
    let started = Instant::now();
    let plan = pilot(&mut pair, cases, time / 4)?;
    if plan.is_empty() {
        return Ok(None);
    }
    // With time to spare, each sample is the least of a few, since disturbances only ever add.
    let repeats = if started.elapsed() * 24 < time { 3 } else { 1 };
    let (mut samples, mut ratios) = (vec![[Vec::new(), Vec::new()]; plan.len()], Vec::new());
    while ratios.len() < MIN_ROUNDS || started.elapsed() < time {
        if quick && repeats > 1 {
            pair.iter_mut().for_each(|side| side.restart());
        }
        let mut totals = [0.0; 2];
        for (position, (case, copies)) in plan.iter().enumerate() {
            let mut least = [f64::INFINITY; 2];
            for turn in 0..2 * repeats {
                let side = (turn + position + ratios.len()) % 2;
                least[side] = least[side].min(
                    time_call(pair[side], &case.arguments, copies[side])?
                        .unwrap_or(pair[side].budget.cpu.as_nanos() as f64),
                );
            }
            for side in 0..2 {
                totals[side] += least[side];
                samples[position][side].push(least[side]);
            }
        }
        ratios.push(totals[0] / totals[1]);
        progress((started.elapsed().as_secs_f64() / time.as_secs_f64()).min(1.0));
    }
    let typical: Vec<[f64; 2]> = samples
        .into_iter()
        .map(|sides| sides.map(|mut side| stats::median(&mut side)))
        .collect();
    let worst = plan
        .iter()
        .zip(&typical)
        .max_by(|(_, a), (_, b)| (a[0] - a[1]).total_cmp(&(b[0] - b[1])))
        .map(|((case, _), times)| (case.name.clone(), times[0] / times[1]));
    let total = |side: usize| typical.iter().map(|times| times[side]).sum();
    Ok(worst.map(|worst| Pairing {
        estimate: stats::estimate(&ratios),
        nanos: total(0),
        baseline_nanos: total(1),
        cases: plan.len(),
        worst,
    }))
}
