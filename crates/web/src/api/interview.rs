//! Mock interviews. The engine refuses whatever one hides, for as long as it lasts.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::judging::Verdicts;
use super::verdict::Remark;
use super::{Nothing, style};
use crate::context::Context;
use floodmark_engine::fresh_seed;
use floodmark_engine::listing::Choice;
use floodmark_engine::mock::{self, Submission, Underway};
use floodmark_engine::wording::passage::Tone;
use floodmark_engine::wording::study;
use floodmark_model::error::{Error, Result};
use floodmark_study::history::now;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Asked {
    problem: String,
    title: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Interview {
    minutes: u32,
    /// Negative once the time is up.
    seconds_left: i64,
    problems: Vec<Asked>,
}

impl From<Underway> for Interview {
    fn from(underway: Underway) -> Self {
        let asked = underway.problems.into_iter();
        Self {
            minutes: underway.minutes,
            seconds_left: underway.seconds_left,
            problems: asked
                .map(|it| Asked {
                    problem: it.question.problem,
                    title: it.title,
                })
                .collect(),
        }
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Terms {
    minutes: u32,
    problems: usize,
    list: String,
    language: String,
    difficulty: Option<String>,
}

pub fn begin_interview(context: &Context, request: Terms) -> Result<Interview> {
    if !(1..=1440).contains(&request.minutes) || !(1..=10).contains(&request.problems) {
        let help = "give 1 to 1440 minutes, and 1 to 10 problems";
        return Err(Error::new("no interview has those terms", help));
    }
    let terms = mock::Terms {
        minutes: request.minutes,
        problems: request.problems,
        list: Some(&request.list),
        choice: Choice {
            topics: Vec::new(),
            difficulty: request.difficulty,
        },
        seed: fresh_seed(),
        style: style(Some(&request.language)),
    };
    Ok(mock::begin(context, &terms)?.into())
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HandingIn {
    /// What the candidate says each solution's time cost is.
    costs: Vec<String>,
    /// The time spent on saying that, which the interview's clock does not count.
    seconds_since_stopping: u16,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Debrief {
    problem: String,
    title: String,
    remarks: Vec<Remark>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sat {
    minutes: u32,
    seconds_taken: i64,
    verdicts: Verdicts,
    debriefs: Vec<Debrief>,
}

pub fn end_interview(context: &Context, request: HandingIn) -> Result<Sat> {
    let submission = Submission {
        time: now()? - TimeDelta::seconds(request.seconds_since_stopping.into()),
        stated_costs: request.costs,
    };
    let done = mock::submit(context, &submission)?;
    let debriefs = done.debriefs.iter().map(|debrief| {
        let remarks = study::debrief(debrief).into_iter();
        Debrief {
            problem: debrief.outcome.problem.clone(),
            title: debrief.title.clone(),
            remarks: remarks
                .map(|(label, text)| Remark::new(label, Tone::Plain.of(text)))
                .collect(),
        }
    });
    Ok(Sat {
        minutes: done.minutes,
        seconds_taken: done.seconds_taken,
        verdicts: (&done.results).into(),
        debriefs: debriefs.collect(),
    })
}

pub fn cancel_interview(context: &Context, _: Nothing) -> Result<()> {
    mock::cancel(context).map(drop)
}
