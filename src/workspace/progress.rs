//! What the practice log adds up to: what is solved, the streak, and what is due for review.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, Local, NaiveDate, Utc};
use rs_fsrs::{Card, FSRS, Parameters, Rating};
use serde::Serialize;

use super::history::{Entry, Event};

/// How one problem stands.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Standing {
    pub attempts: usize,
    pub solved: bool,
    pub best_ratio: Option<f64>,
    /// The day of its next review, once it has been solved.
    pub due: Option<NaiveDate>,
    /// Since the last fresh start.
    #[serde(skip)]
    pub hints_seen: usize,
    #[serde(skip)]
    pub last_solution: Option<String>,
}

pub struct Progress {
    pub problems: BTreeMap<String, Standing>,
    pub today: NaiveDate,
    /// Days in a row with an attempt. Today still counts as open.
    pub streak: usize,
    pub longest_streak: usize,
}

/// One day's work on one problem, up to its first accepted attempt.
#[derive(Default)]
struct Sitting {
    stumbles: usize,
    accepted: bool,
    attempted: bool,
}

fn local_day(time: DateTime<Utc>) -> NaiveDate {
    time.with_timezone(&Local).date_naive()
}

/// Schedules by FSRS. A clean solve is Good, one after a wrong try or a hint or two is Hard, and anything worse is Again.
fn due(sittings: &BTreeMap<NaiveDate, Sitting>) -> Option<NaiveDate> {
    let scheduler = FSRS::new(Parameters {
        enable_short_term: false,
        enable_fuzz: false,
        ..Parameters::default()
    });
    let reviews = sittings
        .iter()
        .filter(|(_, sitting)| sitting.attempted)
        .skip_while(|(_, sitting)| !sitting.accepted);
    let card = reviews.fold(None, |card: Option<Card>, (day, sitting)| {
        let rating = match sitting.stumbles {
            0 if sitting.accepted => Rating::Good,
            1 | 2 if sitting.accepted => Rating::Hard,
            _ => Rating::Again,
        };
        Some(
            scheduler
                .next(
                    card.unwrap_or_default(),
                    day.and_time(chrono::NaiveTime::MIN).and_utc(),
                    rating,
                )
                .card,
        )
    });
    card.map(|card| card.due.date_naive())
}

impl Progress {
    /// `entries` are in order of time.
    pub fn of(entries: &[Entry], now: DateTime<Utc>) -> Self {
        let mut problems: BTreeMap<String, (Standing, BTreeMap<NaiveDate, Sitting>)> =
            BTreeMap::new();
        let mut days = BTreeSet::new();
        for entry in entries {
            let (standing, sittings) = problems.entry(entry.problem.clone()).or_default();
            let day = local_day(entry.time);
            let sitting = sittings.entry(day).or_default();
            match &entry.event {
                Event::Attempt {
                    solution,
                    verdict,
                    time_ratio,
                    ..
                } => {
                    days.insert(day);
                    let accepted = verdict == "accepted";
                    // A slip of the keyboard says nothing about remembering the idea.
                    sitting.stumbles +=
                        usize::from(!accepted && !sitting.accepted && verdict != "compile_error");
                    (sitting.accepted, sitting.attempted) = (sitting.accepted || accepted, true);
                    (standing.attempts, standing.solved) =
                        (standing.attempts + 1, standing.solved || accepted);
                    standing.best_ratio = standing
                        .best_ratio
                        .into_iter()
                        .chain(*time_ratio)
                        .reduce(f64::min);
                    standing.last_solution = Some(solution.clone());
                }
                Event::Hint => {
                    standing.hints_seen += 1;
                    sitting.stumbles += usize::from(!sitting.accepted);
                }
                Event::Review => standing.hints_seen = 0,
            }
        }
        let today = local_day(now);
        let run_ending = |last: NaiveDate| {
            std::iter::successors(Some(last), NaiveDate::pred_opt)
                .take_while(|day| days.contains(day))
                .count()
        };
        Self {
            problems: problems
                .into_iter()
                .map(|(name, (standing, sittings))| {
                    (
                        name,
                        Standing {
                            due: due(&sittings),
                            ..standing
                        },
                    )
                })
                .collect(),
            streak: run_ending(today).max(today.pred_opt().map_or(0, run_ending)),
            longest_streak: days
                .iter()
                .filter(|day| day.succ_opt().is_none_or(|next| !days.contains(&next)))
                .map(|&day| run_ending(day))
                .max()
                .unwrap_or(0),
            today,
        }
    }

    pub fn standing(&self, problem: &str) -> Standing {
        self.problems.get(problem).cloned().unwrap_or_default()
    }

    /// Every solved problem with its next review, the soonest first.
    pub fn schedule(&self) -> Vec<(NaiveDate, &str)> {
        let mut schedule: Vec<_> = self
            .problems
            .iter()
            .filter_map(|(name, standing)| Some((standing.due?, name.as_str())))
            .collect();
        schedule.sort_unstable();
        schedule
    }
}
