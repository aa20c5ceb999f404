//! `plan`: sets the goal, and says what today holds and what there will be time for.

use chrono::{NaiveDate, TimeDelta};
use serde::Serialize;

use super::listing::{Listing, Summary};
use super::{Session, mock, setup};
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::Problem;
use floodmark_study::history::{Event, Mark};
use floodmark_study::planner::{Budget, DayOff, Goal, Planner, Task};
use floodmark_study::progress::{Kind, Progress};

/// A date further off than this is taken for a slip in the year.
const LONGEST_PLAN: TimeDelta = TimeDelta::days(3 * 366);

/// What to change in the goal. What is not given stays as it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Change {
    /// Whether to drop the old goal first.
    pub clear: bool,
    pub by: Option<NaiveDate>,
    pub budget: Option<Budget>,
    pub days_off: Option<Vec<DayOff>>,
    /// Becomes the workspace's study list.
    pub list: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    New,
    Review,
}

/// A problem to code.
#[derive(Clone, Serialize)]
pub struct Step {
    pub problem: String,
    pub title: String,
    /// The shortest name by which a command finds it.
    pub handle: String,
    pub difficulty: Option<String>,
    pub reason: Reason,
    pub kind: Kind,
    /// The topic of a new problem. A review does not give it away.
    pub topic: Option<String>,
    /// Whether nothing in that topic has been tried yet.
    pub opens_topic: bool,
    /// Whether that topic has a lesson.
    pub has_lesson: bool,
}

impl Step {
    /// Gives a notice, and returns nothing, if the task's problem does not load.
    pub(super) fn of(session: &Session, listing: &Listing, task: Task) -> Option<(Self, Problem)> {
        let listed = listing.find(task.problem);
        let problem = listed.map(|(_, row)| row.problem.clone());
        let problem = problem.or_else(|| session.load_or_skip(task.problem))?;
        let topic = listed
            .map(|(topic, _)| topic)
            .filter(|_| task.kind == Kind::New);
        let step = Self {
            problem: task.problem.to_owned(),
            title: problem.heading(),
            handle: problem.handle(),
            difficulty: problem.difficulty.clone(),
            reason: match task.kind {
                Kind::New => Reason::New,
                Kind::Retry | Kind::Rewrite => Reason::Review,
            },
            kind: task.kind,
            topic: topic.map(|topic| topic.name.clone()),
            opens_topic: topic.is_some_and(|it| it.rows().all(|row| !row.standing.is_tried())),
            has_lesson: topic.is_some_and(|it| it.has_lesson || problem.has_approaches()),
        };
        Some((step, problem))
    }
}

/// What there will be no time for, in one topic.
#[derive(Serialize)]
pub struct LeftOut {
    pub topic: String,
    pub problems: Vec<String>,
    /// How many of them are hard.
    pub hard: usize,
    /// Whether the topic is not begun at all.
    pub is_whole: bool,
}

#[derive(Serialize)]
pub struct Agenda {
    pub date: NaiveDate,
    pub by: Option<NaiveDate>,
    /// Nothing until the user sets a plan. Today's part then has the usual budget.
    pub budget: Option<Budget>,
    pub days_off: Vec<DayOff>,
    #[serde(flatten)]
    pub summary: Summary,
    /// Whether the whole list will be covered by the date. This and the next four are null with no date to come.
    pub on_pace: Option<bool>,
    pub will_cover: Option<usize>,
    /// The list's problems that are here and not skipped.
    pub to_cover: Option<usize>,
    /// Working days, with today.
    pub days_left: Option<usize>,
    /// The daily budget that would leave nothing out, in the unit of `budget`.
    pub needed: Option<u32>,
    pub left_out: Vec<LeftOut>,
    /// The days that are kept for interviews and weak spots.
    pub final_days: Vec<NaiveDate>,
    pub is_day_off: bool,
    /// How many problems have been coded today.
    pub done_today: usize,
    /// The list to sit today's mock interview on, if today has one.
    pub interview: Option<String>,
    pub today: Vec<Step>,
    pub recalls: Vec<String>,
}

fn left_out(listing: &Listing, names: &[&str]) -> Vec<LeftOut> {
    let mut topics = Vec::new();
    for topic in &listing.topics {
        let problems = topic.rows().map(|row| &row.problem);
        let problems = Vec::from_iter(problems.filter(|it| names.contains(&it.name())));
        let wanted = topic
            .rows()
            .filter(|row| row.standing.mark != Some(Mark::Skipped));
        if !problems.is_empty() {
            topics.push(LeftOut {
                topic: topic.name.clone(),
                hard: problems
                    .iter()
                    .filter(|it| it.difficulty.as_deref() == Some("hard"))
                    .count(),
                is_whole: problems.len() == wanted.count(),
                problems: problems.iter().map(|it| it.name().to_owned()).collect(),
            });
        }
    }
    topics
}

impl Agenda {
    pub(super) fn of(session: &Session, listing: &Listing, progress: &Progress) -> Self {
        let items = listing.items();
        let planner = Planner::new(&items, progress);
        let (today, outlook, goal) = (planner.today(), planner.outlook(), progress.goal.as_ref());
        let outlook = outlook.as_ref();
        let unreached = outlook.iter().flat_map(|it| &it.left_out);
        let unreached = Vec::from_iter(unreached.map(|item| item.problem.as_str()));
        let mut steps: Vec<Step> = Vec::new();
        for (mut step, _) in today
            .tasks
            .iter()
            .filter_map(|&task| Step::of(session, listing, task))
        {
            step.opens_topic &= steps.iter().all(|earlier| earlier.topic != step.topic);
            steps.push(step);
        }
        let is_over = |problem: &String| progress.current.as_ref() != Some(problem);
        Self {
            date: progress.today,
            by: goal.and_then(|goal| goal.by),
            budget: goal.map(|goal| goal.budget),
            days_off: goal.map(|goal| goal.days_off.clone()).unwrap_or_default(),
            summary: listing.summary.clone(),
            on_pace: outlook.map(|it| it.left_out.is_empty()),
            will_cover: outlook.map(|it| it.will_cover),
            to_cover: outlook.map(|it| it.total),
            days_left: outlook.map(|it| it.days_left),
            needed: outlook.and_then(|it| it.needed),
            left_out: left_out(listing, &unreached),
            final_days: goal.map(Goal::final_days).unwrap_or_default(),
            is_day_off: today.is_day_off,
            done_today: progress
                .turns_today()
                .filter(|turn| is_over(&turn.problem))
                .count(),
            interview: today
                .interview
                .then(|| mock::list_to_ask_from(session, &listing.summary.list, progress)),
            today: steps,
            recalls: today.recalls.into_iter().map(str::to_owned).collect(),
        }
    }
}

fn check_date(by: NaiveDate, today: NaiveDate) -> Result<()> {
    let fault = if by <= today {
        "is not after today"
    } else if by - today > LONGEST_PLAN {
        "is more than three years after today"
    } else {
        return Ok(());
    };
    let what = format!("{by} {fault}, which is {today}");
    Err(Error::new(
        what,
        "give the day of the interview, as year-month-day",
    ))
}

/// The goal after `change`, or nothing if there is none.
fn changed(old: Option<Goal>, change: &Change, today: NaiveDate) -> Result<Option<Goal>> {
    let old = old.filter(|_| !change.clear);
    if change.by.is_none() && change.budget.is_none() && change.days_off.is_none() {
        return Ok(old);
    }
    let mut goal = old.unwrap_or(Goal {
        by: None,
        since: today,
        budget: Budget::USUAL,
        days_off: Vec::new(),
    });
    if let Some(by) = change.by.filter(|&by| Some(by) != goal.by) {
        check_date(by, today)?;
        (goal.by, goal.since) = (Some(by), today);
    }
    goal.budget = change.budget.unwrap_or(goal.budget);
    goal.days_off = change.days_off.clone().unwrap_or(goal.days_off);
    if goal.by > Some(today) && goal.working_days(today).is_empty() {
        let help = "take fewer days off, or none with --off none";
        return Err(Error::new(
            "every day before the date would be a day off",
            help,
        ));
    }
    Ok(Some(goal))
}

/// Makes the `change`, if there is one, and works out the plan.
pub fn plan(session: &Session, change: &Change) -> Result<Agenda> {
    let (listing, mut progress) = Listing::read(session, change.list.as_deref())?;
    let goal = changed(progress.goal.clone(), change, progress.today)?;
    if change.list.is_some() {
        setup::write_config(session, &[("list", &listing.summary.list)])?;
    } else if goal.is_some() && !session.workspace.is_made() {
        setup::write_config(session, &[])?;
    }
    if goal != progress.goal {
        session.record("", Event::Plan { goal: goal.clone() })?;
        progress.goal = goal;
    }
    Ok(Agenda::of(session, &listing, &progress))
}
