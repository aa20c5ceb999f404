//! Practice statistics and the review schedule.

use std::collections::BTreeMap;

use colored::Colorize;
use serde::Serialize;

use super::ratio;
use super::table::table;
use crate::problem::{DIFFICULTIES, Problem};
use crate::text::{one_line, plural};
use crate::workspace::progress::Progress;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Tally {
    pub solved: usize,
    pub total: usize,
    pub attempts: usize,
}

#[derive(Serialize)]
pub struct Statistics {
    #[serde(flatten)]
    pub all: Tally,
    pub streak: usize,
    pub longest_streak: usize,
    pub due: usize,
    pub by_difficulty: BTreeMap<String, Tally>,
    pub by_tag: BTreeMap<String, Tally>,
    pub best_ratios: BTreeMap<String, f64>,
}

impl Statistics {
    pub fn of(problems: &[Problem], progress: &Progress) -> Self {
        let (mut all, mut by_difficulty, mut by_tag, mut best_ratios) = (
            Tally::default(),
            BTreeMap::new(),
            BTreeMap::new(),
            BTreeMap::new(),
        );
        for problem in problems {
            let standing = progress.standing(problem.name());
            let add = |tally: &mut Tally| {
                *tally = Tally {
                    solved: tally.solved + usize::from(standing.solved),
                    total: tally.total + 1,
                    attempts: tally.attempts + standing.attempts,
                }
            };
            add(&mut all);
            problem
                .difficulty
                .iter()
                .for_each(|difficulty| add(by_difficulty.entry(difficulty.clone()).or_default()));
            problem
                .tags
                .iter()
                .for_each(|tag| add(by_tag.entry(tag.clone()).or_default()));
            best_ratios.extend(
                standing
                    .best_ratio
                    .map(|best| (problem.name().to_owned(), best)),
            );
        }
        let due = progress
            .schedule()
            .iter()
            .filter(|(day, _)| *day <= progress.today)
            .count();
        Self {
            all,
            streak: progress.streak,
            longest_streak: progress.longest_streak,
            due,
            by_difficulty,
            by_tag,
            best_ratios,
        }
    }

    /// The difficulties from easy to hard, and the tags.
    pub fn groups(&self) -> [(&'static str, Vec<(&str, &Tally)>); 2] {
        let difficulties = DIFFICULTIES
            .iter()
            .filter_map(|name| Some((*name, self.by_difficulty.get(*name)?)))
            .collect();
        [
            ("difficulty", difficulties),
            (
                "tag",
                self.by_tag
                    .iter()
                    .map(|(tag, tally)| (tag.as_str(), tally))
                    .collect(),
            ),
        ]
    }

    pub fn terminal(&self) -> String {
        let solved = format!("{} of {} solved", self.all.solved, self.all.total).bold();
        let mut out = format!(
            "{solved} in {}\nstreak: {} (longest {})\ndue for review: {}\n",
            plural(self.all.attempts, "attempt"),
            plural(self.streak, "day"),
            self.longest_streak,
            self.due
        );
        for (heading, groups) in self.groups() {
            let row = |(name, tally): &(&str, &Tally)| {
                let filled = (10 * tally.solved).div_ceil(tally.total);
                vec![
                    one_line(name),
                    format!("{}/{}", tally.solved, tally.total),
                    format!(
                        "{}{}",
                        "█".repeat(filled).green(),
                        "░".repeat(10 - filled).dimmed()
                    ),
                    tally.attempts.to_string(),
                ]
            };
            out += &format!(
                "\n{}",
                table(
                    &[heading, ">solved", "", ">attempts"],
                    &groups.iter().map(row).collect::<Vec<_>>()
                )
            );
        }
        let mut best: Vec<(&String, &f64)> = self.best_ratios.iter().collect();
        best.sort_by(|a, b| a.1.total_cmp(b.1));
        if !best.is_empty() {
            out += &format!(
                "\n{}",
                table(
                    &["problem", ">best ratio"],
                    &best
                        .iter()
                        .map(|(name, value)| vec![one_line(name), ratio(**value)])
                        .collect::<Vec<_>>()
                )
            );
        }
        out
    }
}

pub fn schedule(progress: &Progress) -> String {
    let schedule = progress.schedule();
    let row = |(day, name): &(chrono::NaiveDate, &str)| {
        let when = match (*day - progress.today).num_days() {
            0 => "due today".yellow().to_string(),
            late @ ..0 => format!("due, {} late", plural(late.unsigned_abs() as usize, "day"))
                .yellow()
                .to_string(),
            days => format!("in {}", plural(days as usize, "day")),
        };
        vec![one_line(name), day.to_string(), when]
    };
    let rows = table(
        &["problem", "review on", ""],
        &schedule.iter().map(row).collect::<Vec<_>>(),
    );
    match schedule.first() {
        None => {
            "Nothing to review yet: a problem is scheduled once you have solved it.\n".to_owned()
        }
        Some((day, _)) if *day > progress.today => format!("Nothing to review today.\n\n{rows}"),
        Some(_) => format!(
            "{rows}\n`floodmark review --start` begins a fresh attempt at the first; `floodmark review PROBLEM` at any.\n"
        ),
    }
}
