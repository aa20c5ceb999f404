//! The time that a solution's calls take, freed of what a busy machine adds.
//!
//! A worker reads the wall clock, which runs on while it waits for a core. Waiting only ever adds,
//! so the least of a few tries is right for a short call, and the CPU clock bounds a long one.

use std::time::Duration;

use super::runner::Runner;
use super::trial::Lap;
use crate::error::Result;

/// Calls shorter than this are made on several copies of their input, as the clock is too coarse.
const SHORTEST_SAMPLE_NANOS: f64 = 10_000.0;
const MAX_COPIES: usize = 100;

/// A call this long is always interrupted on a busy machine, so trying it again would not help.
pub const LONG_NANOS: u64 = 20_000_000;

/// Waiting for a core matters once it may be this part of the time.
const TOLERATED_WAIT: f64 = 0.1;

/// A case is timed again only if it has this part of the total.
const TELLING_SHARE: f64 = 0.03;
const MAX_RETIMINGS: usize = 30;
const TRIES: usize = 2;

/// A total that drops by this factor when it is timed again was taken on a busy machine.
const DISTURBED: f64 = 1.3;

/// Under this total, cold caches and the clock's own cost are much of what is measured.
const TOO_BRIEF_NANOS: u64 = 50_000;

pub fn copies_for(nanos: f64) -> usize {
    ((SHORTEST_SAMPLE_NANOS / nanos) as usize).clamp(1, MAX_COPIES)
}

/// The nanoseconds of one call, or nothing if it fails.
pub fn time_call(runner: &mut Runner, arguments: &str, copies: usize) -> Result<Option<f64>> {
    let nanos = runner.time(arguments, copies)?;
    Ok(nanos.map(|nanos| nanos.max(1) as f64 / copies as f64))
}

/// The least of up to `tries` timings, each on enough copies for the clock.
pub fn least_time(runner: &mut Runner, arguments: &str, tries: usize) -> Result<Option<f64>> {
    let Some(mut least) = time_call(runner, arguments, 1)? else {
        return Ok(None);
    };
    for _ in 1..tries {
        if least > LONG_NANOS as f64 {
            break;
        }
        let again = time_call(runner, arguments, copies_for(least))?;
        least = least.min(again.unwrap_or(least));
    }
    Ok(Some(least))
}

/// One solution's time on each of some cases.
pub struct Timesheet<'c> {
    pub laps: Vec<Lap<'c>>,
    /// Whether the worker had a core whenever it wanted one.
    is_undisturbed: bool,
    /// The total as it was first measured.
    first_total: u64,
}

impl<'c> Timesheet<'c> {
    /// `runner` has just run the laps.
    pub fn new(laps: impl IntoIterator<Item = Lap<'c>>, runner: &Runner) -> Self {
        let laps: Vec<Lap> = laps.into_iter().collect();
        let first_total = laps.iter().map(|lap| lap.nanos).sum();
        let total = Duration::from_nanos(first_total);
        Self {
            laps,
            first_total,
            is_undisturbed: is_undisturbed(total, runner.time_used(), runner.time_waited()),
        }
    }

    pub fn total(&self) -> u64 {
        self.laps.iter().map(|lap| lap.nanos).sum()
    }

    pub fn slowest(&self) -> Option<&Lap<'c>> {
        self.laps.iter().max_by_key(|lap| lap.nanos)
    }

    pub fn is_rough(&self) -> bool {
        let total = self.total();
        total < TOO_BRIEF_NANOS || self.first_total as f64 > DISTURBED * total as f64
    }

    /// Times the costliest cases again, if any may have been disturbed: those that were, are
    /// among them.
    pub fn settle(&mut self, runner: &mut Runner) -> Result<()> {
        if self.is_undisturbed {
            return Ok(());
        }
        let mut is_settled = vec![false; self.laps.len()];
        for _ in 0..MAX_RETIMINGS {
            let telling = self.total() as f64 * TELLING_SHARE;
            let open = self.laps.iter_mut().zip(&mut is_settled);
            let costliest = open
                .filter(|(lap, is_settled)| !**is_settled && lap.nanos as f64 >= telling)
                .max_by_key(|(lap, _)| lap.nanos);
            let Some((lap, is_settled)) = costliest else {
                break;
            };
            if let Some(again) = least_time(runner, &lap.case.arguments, TRIES)? {
                lap.nanos = lap.nanos.min(again as u64);
            }
            *is_settled = true;
        }
        Ok(())
    }
}

/// Whether calls that took `total` by the wall clock can be believed, given their worker's CPU
/// time and, where the system tells, how long it waited for a core.
fn is_undisturbed(total: Duration, cpu: Duration, waited: Option<Duration>) -> bool {
    match waited {
        Some(waited) => waited < total.mul_f64(TOLERATED_WAIT),
        None => total > Duration::from_nanos(10 * LONG_NANOS) && total <= cpu,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_believed_only_where_waiting_cannot_explain_them() {
        let ms = Duration::from_millis;
        assert!(is_undisturbed(ms(20), ms(30), Some(ms(1))));
        assert!(!is_undisturbed(ms(20), ms(30), Some(ms(4))));
        assert!(!is_undisturbed(ms(20), ms(30), None));
        assert!(is_undisturbed(ms(900), ms(950), None));
        assert!(!is_undisturbed(ms(900), ms(300), None));
    }

    #[test]
    fn a_short_call_is_copied_until_the_clock_can_see_it() {
        let copies = [20.0, 500.0, 9_000.0, 1e9].map(copies_for);
        assert_eq!(copies, [100, 20, 1, 1]);
    }
}
