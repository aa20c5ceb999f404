//! What the history adds up to: what is solved, what is due, and how the days were spent.

mod known_code;
mod ledger;
mod memory;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, NaiveDate, Utc};
use serde::Serialize;

pub use self::known_code::KnownCode;
use self::ledger::Ledger;
pub use self::memory::Memory;
use crate::goal::Goal;
pub use crate::goal::Kind;
use crate::history::{Entry, Event, Mark, Origin, Rating, local_day};
use crate::interview::InterviewResult;

/// How one problem stands.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Standing {
    pub solved: bool,
    pub attempts: usize,
    pub best_ratio: Option<f64>,
    /// The follow-ups that none of its accepted solutions has met.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub open_follow_ups: Vec<String>,
    /// The day on which it comes back, once it has been solved, failed or read.
    pub due: Option<NaiveDate>,
    /// Whether it is unsolved though a solution has passed its examples, which were all it had.
    pub examples_only: bool,
    /// Whether the answer has been read since the last attempt or fresh start.
    pub has_read_answer: bool,
    pub mark: Option<Mark>,
    /// The time spent working on it, without the time that it sat idle.
    pub seconds_spent: i64,
    #[serde(skip)]
    pub memory: Memory,
    /// How many hints have been read since the last fresh start.
    #[serde(skip)]
    pub hints_seen: usize,
    #[serde(skip)]
    pub last_attempt: Option<DateTime<Utc>>,
    /// The last day on which its file was handed to the user.
    #[serde(skip)]
    pub last_opened: Option<NaiveDate>,
    /// The last day with a fresh attempt, a recall or help.
    #[serde(skip)]
    pub last_worked: Option<NaiveDate>,
    #[serde(skip)]
    pub last_solution: Option<String>,
    /// The latest review that names its file.
    #[serde(skip)]
    pub review: Option<Review>,
    /// The kinds of mistake that were made on it.
    #[serde(skip)]
    pub mistakes: BTreeSet<String>,
    #[serde(skip)]
    pub known_code: KnownCode,
}

#[derive(Clone, Debug)]
pub struct Review {
    pub solution: String,
    /// The last file to solve the problem before it.
    pub previous: Option<String>,
    /// A review stays open until the problem is solved afresh, or recalled.
    pub is_open: bool,
}

impl Standing {
    /// Tags give the approach away, so they wait until the problem is solved or help is taken.
    pub fn reveals_tags(&self) -> bool {
        self.solved || self.hints_seen > 0 || self.has_read_answer
    }

    pub fn open_review(&self) -> Option<&str> {
        let review = self.review.as_ref().filter(|review| review.is_open)?;
        Some(&review.solution)
    }

    pub fn is_due(&self, today: NaiveDate) -> bool {
        self.due.is_some_and(|day| day <= today)
    }

    /// Whether the user has made an attempt, or has given up and read the answer.
    pub fn is_tried(&self) -> bool {
        self.attempts > 0 || self.has_read_answer || self.due.is_some()
    }

    /// Whether an interview on it would not be the user's first sight of it.
    pub fn is_seen(&self) -> bool {
        self.is_tried() || self.last_worked.or(self.last_opened).is_some() || self.mark.is_some()
    }

    /// Whether its next review takes code, where a recall would do for one that went well.
    pub fn needs_rewrite(&self) -> bool {
        !self.solved || self.memory.rating == Some(Rating::Again) || self.open_review().is_some()
    }
}

/// One problem's share of one day: it was attempted, or opened and given up on.
#[derive(Clone, Debug)]
pub struct Turn {
    pub day: NaiveDate,
    pub problem: String,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Appointment {
    pub problem: String,
    pub due: NaiveDate,
    /// Whether it takes code, and not only a recall.
    pub rewrite: bool,
}

#[derive(Default)]
pub struct Progress {
    /// Each problem that the history mentions.
    pub problems: BTreeMap<String, Standing>,
    pub today: NaiveDate,
    /// How many attempts and recalls were made on each day that had any.
    pub days: BTreeMap<NaiveDate, usize>,
    /// The turns that were taken, the oldest first.
    pub turns: Vec<Turn>,
    /// The problem that is being worked on today, until it is solved or given up on.
    pub current: Option<String>,
    pub recalls_today: usize,
    pub goal: Option<Goal>,
    /// The interviews that were sat, the oldest first.
    pub interviews: Vec<InterviewResult>,
}

impl Progress {
    /// `entries` are in the order in which they happened.
    pub fn of(entries: &[Entry], now: DateTime<Utc>) -> Self {
        let mut progress = Self {
            today: local_day(now),
            ..Self::default()
        };
        let mut ledgers: BTreeMap<&str, Ledger> = BTreeMap::new();
        let mut previous = DateTime::default();
        for entry in entries {
            match &entry.event {
                Event::Plan { goal } => progress.goal.clone_from(goal),
                Event::Interview(result) => progress.interviews.push(result.clone()),
                _ => {
                    let (ledger, day) = (
                        ledgers.entry(&entry.problem).or_default(),
                        local_day(entry.time),
                    );
                    progress.add_to_day(entry, ledger, day);
                    ledger.add(entry, previous, day);
                }
            }
            previous = entry.time;
        }
        let close = |(name, ledger): (&str, Ledger)| (name.to_owned(), ledger.close());
        progress.problems = ledgers.into_iter().map(close).collect();
        progress
    }

    /// `ledger` is the problem's, as it stood before `entry`.
    fn add_to_day(&mut self, entry: &Entry, ledger: &Ledger, day: NaiveDate) {
        let problem = &entry.problem;
        let goes_on = match &entry.event {
            Event::Attempt(attempt) => {
                if attempt.origin != Origin::Copy {
                    *self.days.entry(day).or_default() += 1;
                }
                if !ledger.is_fresh(attempt) {
                    return;
                }
                self.take_turn(problem, ledger.kind(), day);
                !attempt.solves()
            }
            Event::Reference => {
                if ledger.is_being_worked_on() {
                    self.take_turn(problem, ledger.kind(), day);
                }
                false
            }
            Event::Recall { .. } => {
                *self.days.entry(day).or_default() += 1;
                self.recalls_today += usize::from(day == self.today);
                false
            }
            Event::Adopt { .. } => {
                self.turns.retain(|turn| turn.problem != *problem);
                false
            }
            Event::Mark { .. } | Event::GiveUp => false,
            Event::Start { .. } | Event::Resume | Event::Review { .. } => true,
            Event::Hint { .. } | Event::Plan { .. } | Event::Interview(_) => return,
        };
        if goes_on && day == self.today {
            self.current = Some(problem.clone());
        } else {
            self.current.take_if(|current| current == problem);
        }
    }

    fn take_turn(&mut self, problem: &str, kind: Kind, day: NaiveDate) {
        let mut that_day = self.turns.iter().rev().take_while(|turn| turn.day == day);
        if !that_day.any(|turn| turn.problem == problem) {
            let problem = problem.to_owned();
            self.turns.push(Turn { day, problem, kind });
        }
    }

    pub fn turns_today(&self) -> impl Iterator<Item = &Turn> {
        self.turns.iter().filter(|turn| turn.day == self.today)
    }

    fn run_ending(&self, last: NaiveDate) -> usize {
        let backwards = std::iter::successors(Some(last), NaiveDate::pred_opt);
        backwards
            .take_while(|day| self.days.contains_key(day))
            .count()
    }

    /// Days in a row with an attempt or a recall. Today still counts as open.
    pub fn streak(&self) -> usize {
        let until_yesterday = self.today.pred_opt().map_or(0, |day| self.run_ending(day));
        self.run_ending(self.today).max(until_yesterday)
    }

    pub fn longest_streak(&self) -> usize {
        let goes_on =
            |day: &NaiveDate| day.succ_opt().is_some_and(|it| self.days.contains_key(&it));
        let ends = self.days.keys().filter(|day| !goes_on(day));
        ends.map(|&day| self.run_ending(day)).max().unwrap_or(0)
    }

    pub fn standing(&self, problem: &str) -> Standing {
        self.problems.get(problem).cloned().unwrap_or_default()
    }

    /// Every problem that will come back, the soonest first.
    pub fn schedule(&self) -> Vec<Appointment> {
        let appointment = |(name, standing): (&String, &Standing)| {
            let due = standing.due?;
            let problem = name.clone();
            let rewrite = standing.needs_rewrite();
            Some(Appointment {
                problem,
                due,
                rewrite,
            })
        };
        let mut schedule: Vec<_> = self.problems.iter().filter_map(appointment).collect();
        schedule.sort_by_key(|appointment| appointment.due);
        schedule
    }

    /// The reviews that are due, the most overdue first.
    pub fn due(&self) -> Vec<Appointment> {
        let mut due = self.schedule();
        due.retain(|appointment| appointment.due <= self.today);
        due
    }
}
