//! Progress, weak topics, mistakes that recur, and past interviews.

use serde::Serialize;

use super::Nothing;
use crate::context::Context;
use floodmark_engine::listing;
use floodmark_engine::statistics::stats;
use floodmark_engine::wording::{amounts, study};
use floodmark_model::error::Result;
use floodmark_model::problem::DIFFICULTIES;
use floodmark_study::interview::{InterviewResult, Outcome};

/// More of the slowest solutions than this would not say where to begin.
const MAX_SLOWEST: usize = 5;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    name: String,
    solved: usize,
    total: usize,
}

fn tally(name: &str, tally: &listing::Tally) -> Tally {
    Tally {
        name: name.to_owned(),
        solved: tally.solved,
        total: tally.total,
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WeakTopic {
    name: String,
    tried: usize,
    /// How many of those had wrong tries or help.
    shaky: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Named {
    problem: String,
    title: String,
}

/// A problem that the workspace no longer has goes by its folder's name.
fn named(context: &Context, problem: &str) -> Named {
    let found = context.workspace.catalog.load(problem);
    Named {
        problem: problem.to_owned(),
        title: found.map_or(problem.to_owned(), |it| it.heading()),
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastInterview {
    date: String,
    minutes: u32,
    seconds_taken: i64,
    solved: usize,
    /// Each problem, and how it went.
    problems: Vec<(Named, String)>,
}

fn past_interview(context: &Context, result: &InterviewResult) -> PastInterview {
    let describe = |it: &Outcome| {
        let outcome = match it.solved && it.slow {
            true => "slow".to_owned(),
            false => it.verdict.replace('_', " "),
        };
        (named(context, &it.problem), outcome)
    };
    PastInterview {
        date: result.date.to_string(),
        minutes: result.minutes,
        seconds_taken: result.seconds_taken,
        solved: result.problems.iter().filter(|it| it.solved).count(),
        problems: result.problems.iter().map(describe).collect(),
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Statistics {
    solved: usize,
    total: usize,
    attempts: usize,
    streak: usize,
    longest_streak: usize,
    time_spent: String,
    by_difficulty: Vec<Tally>,
    by_list: Vec<Tally>,
    by_topic: Vec<Tally>,
    weakest: Vec<WeakTopic>,
    /// Each kind of mistake that recurs, and the problems that it was made on.
    mistakes: Vec<(String, Vec<Named>)>,
    /// Problems, each with its best time as a multiple of the reference's.
    slowest: Vec<(Named, String)>,
    /// The latest first.
    interviews: Vec<PastInterview>,
}

pub fn statistics(context: &Context, _: Nothing) -> Result<Statistics> {
    let all = stats(context, None)?;
    let mut slowest = Vec::from_iter(all.best_ratios);
    slowest.sort_by(|a, b| b.1.total_cmp(&a.1));
    slowest.truncate(MAX_SLOWEST);
    let of_difficulty = |name| Some(tally(name, all.by_difficulty.get(name)?));
    let weakest = all.weakest_topics.into_iter();
    let mistakes = all.recurring_mistakes.into_iter();
    Ok(Statistics {
        solved: all.all.solved,
        total: all.all.total,
        attempts: all.all.attempts,
        streak: all.streak,
        longest_streak: all.longest_streak,
        time_spent: amounts::time_spent(all.seconds_spent),
        by_difficulty: DIFFICULTIES.into_iter().filter_map(of_difficulty).collect(),
        by_list: all
            .by_list
            .values()
            .map(|it| tally(&it.title, &it.tally))
            .collect(),
        by_topic: all
            .by_topic
            .iter()
            .map(|it| tally(&it.topic, &it.tally))
            .collect(),
        weakest: weakest
            .map(|it| WeakTopic {
                name: it.topic,
                tried: it.tried,
                shaky: it.shaky,
            })
            .collect(),
        mistakes: mistakes
            .map(|it| {
                (
                    study::kind_in_words(&it.kind),
                    it.problems.iter().map(|it| named(context, it)).collect(),
                )
            })
            .collect(),
        slowest: slowest
            .into_iter()
            .map(|(name, it)| (named(context, &name), amounts::ratio(it)))
            .collect(),
        interviews: all
            .interviews
            .iter()
            .rev()
            .map(|it| past_interview(context, it))
            .collect(),
    })
}
