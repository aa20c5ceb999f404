//! The day's plan, the map of the list, and every problem.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::setup::Budget;
use super::{Html, Nothing, OfProblem, style};
use crate::context::Context;
use crate::markup::calendar::calendar;
use floodmark_engine::agenda::{self, Agenda};
use floodmark_engine::listing::{self, Entry, State};
use floodmark_engine::starter::Started;
use floodmark_engine::wording::study;
use floodmark_engine::{browse, desk, editing, home, next, review};
use floodmark_model::error::Result;
use floodmark_model::problem::Problem;
use floodmark_study::history::Mark;
use floodmark_study::planner::DayOff;
use floodmark_study::progress::{Kind, Standing};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row {
    problem: String,
    handle: String,
    title: String,
    difficulty: Option<String>,
    /// Empty for as long as they would give the approach away.
    tags: Vec<String>,
    #[cfg_attr(test, ts(type = r#""solved" | "due" | "tried" | "aside" | "new""#))]
    state: State,
    #[cfg_attr(test, ts(type = r#""skipped" | "known" | null"#))]
    mark: Option<Mark>,
    attempts: usize,
    due: Option<String>,
}

impl Row {
    pub fn of(problem: &Problem, standing: &Standing, today: NaiveDate) -> Self {
        Self {
            problem: problem.name().to_owned(),
            handle: problem.handle(),
            title: problem.heading(),
            difficulty: problem.difficulty.clone(),
            tags: problem
                .tags
                .iter()
                .filter(|_| standing.reveals_tags())
                .cloned()
                .collect(),
            state: State::of(standing, today),
            mark: standing.mark,
            attempts: standing.attempts,
            due: standing.due.map(study::day),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    problem: String,
    title: String,
    difficulty: Option<String>,
    why: String,
    is_new: bool,
    /// Whether it opens a topic that has a lesson.
    has_lesson: bool,
}

impl From<&agenda::Step> for Step {
    fn from(step: &agenda::Step) -> Self {
        Self {
            problem: step.problem.clone(),
            title: step.title.clone(),
            difficulty: step.difficulty.clone(),
            why: study::why(step),
            is_new: step.kind == Kind::New,
            has_lesson: step.opens_topic && step.has_lesson,
        }
    }
}

/// A problem of the list that has not been imported.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Missing {
    handle: String,
    address: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Topic {
    name: String,
    solved: usize,
    total: usize,
    has_lesson: bool,
    rows: Vec<Row>,
    missing: Vec<Missing>,
}

fn topic(topic: &listing::Topic, today: NaiveDate) -> Topic {
    let missing = topic.entries.iter().filter_map(Entry::missing);
    Topic {
        name: topic.name.clone(),
        solved: topic.tally.solved,
        total: topic.tally.total,
        has_lesson: topic.has_lesson,
        rows: topic
            .rows()
            .map(|row| Row::of(&row.problem, &row.standing, today))
            .collect(),
        missing: missing
            .map(|it| Missing {
                handle: it.handle(),
                address: it.address(),
            })
            .collect(),
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Due {
    problem: String,
    title: String,
    days_late: i64,
    /// Whether it takes code, and not only a recall.
    takes_code: bool,
}

/// How the plan stands against a date that is still to come.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pace {
    days_left: usize,
    will_cover: usize,
    to_cover: usize,
    /// The daily budget that would leave nothing out.
    needed: Option<u32>,
    /// Each topic that there is no time to finish, and how many of its problems are left out.
    left_out: Vec<(String, usize)>,
}

fn pace(plan: &Agenda) -> Option<Pace> {
    Some(Pace {
        days_left: plan.days_left?,
        will_cover: plan.will_cover?,
        to_cover: plan.to_cover?,
        needed: plan.needed,
        left_out: plan
            .left_out
            .iter()
            .map(|it| (it.topic.clone(), it.problems.len()))
            .collect(),
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Today {
    date: String,
    list_title: String,
    solved: usize,
    total: usize,
    streak: usize,
    by: Option<String>,
    budget: Option<Budget>,
    #[cfg_attr(test, ts(type = "Array<string>"))]
    days_off: Vec<DayOff>,
    pace: Option<Pace>,
    is_day_off: bool,
    done_today: usize,
    steps: Vec<Step>,
    /// What comes next, even where today's part is done.
    next: Option<Step>,
    recalls: usize,
    /// The list to sit today's mock interview on, if today has one.
    interview_list: Option<String>,
    due: Vec<Due>,
    topics: Vec<Topic>,
    calendar: Html,
}

pub fn today(context: &Context, _: Nothing) -> Result<Today> {
    let home = home::home(context)?;
    let (status, plan) = (&home.status, &home.status.plan);
    let due = home.due.iter().map(|(appointment, title)| Due {
        problem: appointment.problem.clone(),
        title: title.clone(),
        days_late: (plan.date - appointment.due).num_days(),
        takes_code: appointment.rewrite,
    });
    Ok(Today {
        date: plan.date.to_string(),
        list_title: status.summary.title.clone(),
        solved: status.summary.tally.solved,
        total: status.summary.tally.total,
        streak: status.streak,
        by: plan.by.map(|day| day.to_string()),
        budget: plan.budget.map(Budget::from),
        days_off: plan.days_off.clone(),
        pace: pace(plan),
        is_day_off: plan.is_day_off,
        done_today: plan.done_today,
        steps: plan.today.iter().map(Step::from).collect(),
        next: status.next.as_ref().map(Step::from),
        recalls: plan.recalls.len(),
        interview_list: plan.interview.clone(),
        due: due.collect(),
        topics: home
            .listing
            .topics
            .iter()
            .map(|it| topic(it, plan.date))
            .collect(),
        calendar: calendar(&home.progress).into(),
    })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Narrowing {
    tag: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Problems {
    rows: Vec<Row>,
    /// Every tag that some problem has, to narrow by.
    tags: Vec<String>,
    /// Each list's title, and its problems in the order of solving.
    lists: Vec<(String, Vec<String>)>,
}

pub fn problems(context: &Context, request: Narrowing) -> Result<Problems> {
    let index = home::index(context)?;
    let all_tags = index.rows.iter().flat_map(|row| row.problem.tags.clone());
    let is_wanted = |row: &&browse::Row| {
        request
            .tag
            .as_ref()
            .is_none_or(|tag| row.problem.tags.contains(tag))
    };
    let rows = index.rows.iter().filter(is_wanted);
    Ok(Problems {
        rows: rows
            .map(|row| Row::of(&row.problem, &row.standing, index.today))
            .collect(),
        tags: std::collections::BTreeSet::from_iter(all_tags)
            .into_iter()
            .collect(),
        lists: index.lists,
    })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Marking {
    problem: String,
    #[cfg_attr(test, ts(type = r#""skipped" | "known" | null"#))]
    mark: Option<Mark>,
}

pub fn mark(context: &Context, request: Marking) -> Result<()> {
    next::mark(context, &[request.problem], request.mark).map(drop)
}

/// A problem to go to.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    pub problem: String,
    /// Nothing where the work so far is in a file that the page may not edit.
    pub file: Option<String>,
}

fn place(context: &Context, started: &Started) -> Place {
    let file = context.workspace.relative(&started.path);
    Place {
        problem: started.problem.name().to_owned(),
        file: editing::path_of(context, &file).is_ok().then_some(file),
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GoingOn {
    /// Whether to leave the problem in hand, which then comes back another day.
    leaves_current: bool,
}

/// Nothing once the list is done.
pub fn next(context: &Context, request: GoingOn) -> Result<Option<Place>> {
    let request = next::Request {
        leaves_current: request.leaves_current,
        ..Default::default()
    };
    let assignment = next::next(context, &request, &style(None))?.assignment;
    Ok(assignment.map(|it| place(context, &it.started)))
}

pub fn take_up(context: &Context, request: OfProblem) -> Result<Place> {
    Ok(place(
        context,
        &desk::take_up(context, &request.problem, &style(None))?,
    ))
}

/// Begins a fresh attempt, in a new file.
pub fn review(context: &Context, request: OfProblem) -> Result<Place> {
    Ok(place(
        context,
        &review::start(context, &request.problem, &style(None))?.started,
    ))
}
