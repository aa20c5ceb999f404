//! The workspace, its settings, its languages and imports.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::files::Code;
use super::interview::Interview;
use super::{Html, Nothing};
use crate::context::{Context, identity};
use floodmark_engine::agenda::{self, Change};
use floodmark_engine::doctor::{self, Examined, Health};
use floodmark_engine::importing::{self, Extras, Fetched};
use floodmark_engine::wording::passage::{Passage, Tone};
use floodmark_engine::wording::verdict;
use floodmark_engine::{editing, home, mock, reference, setup};
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::Source;
use floodmark_model::text;
use floodmark_study::planner::{self, DayOff};

/// Changes whenever what the page shows may have.
pub fn pulse(context: &Context, _: Nothing) -> Result<String> {
    Ok(editing::stamp(context)?.to_string())
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Language {
    name: &'static str,
    title: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StudyList {
    name: String,
    title: String,
    length: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Workspace {
    id: String,
    folder: String,
    /// Whether nothing has been chosen or done in it yet.
    is_fresh: bool,
    language: &'static str,
    languages: Vec<Language>,
    list: String,
    lists: Vec<StudyList>,
    interview: Option<Interview>,
}

pub fn workspace(context: &Context, _: Nothing) -> Result<Workspace> {
    let choices = home::choices(context)?;
    let languages = choices.languages.iter();
    let lists = choices.lists.into_iter();
    Ok(Workspace {
        id: identity(&context.workspace),
        folder: context.workspace.root.display().to_string(),
        is_fresh: choices.is_fresh,
        language: choices.language,
        languages: languages
            .map(|it| Language {
                name: it.name,
                title: it.title,
            })
            .collect(),
        list: choices.list,
        lists: lists
            .map(|(name, title, length)| StudyList {
                name,
                title,
                length,
            })
            .collect(),
        interview: mock::underway(context)?.map(Interview::from),
    })
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "unit", content = "amount", rename_all = "snake_case")]
pub enum Budget {
    Problems(u32),
    Minutes(u32),
}

impl From<planner::Budget> for Budget {
    fn from(budget: planner::Budget) -> Self {
        match budget {
            planner::Budget::Problems(amount) => Self::Problems(amount),
            planner::Budget::Minutes(amount) => Self::Minutes(amount),
        }
    }
}

impl Budget {
    fn checked(self) -> Result<planner::Budget> {
        match self {
            Self::Problems(amount @ 1..=100) => Ok(planner::Budget::Problems(amount)),
            Self::Minutes(amount @ 10..=1440) => Ok(planner::Budget::Minutes(amount)),
            _ => Err(Error::new(
                "that is no budget for a day",
                "give 1 to 100 problems, or 10 to 1440 minutes",
            )),
        }
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Settings {
    language: String,
    list: String,
    #[cfg_attr(test, ts(type = "string | null"))]
    by: Option<NaiveDate>,
    budget: Budget,
    #[cfg_attr(test, ts(type = "Array<string>"))]
    days_off: Vec<DayOff>,
}

pub fn configure(context: &Context, request: Settings) -> Result<()> {
    context.workspace.list(Some(&request.list))?;
    floodmark_languages::named(&request.language)?;
    let change = Change {
        clear: request.by.is_none(),
        by: request.by,
        budget: Some(request.budget.checked()?),
        days_off: Some(request.days_off),
        list: None,
    };
    // The plan comes first, so that a date that is refused leaves the settings as they were.
    agenda::plan(context, &change)?;
    setup::init(context, Some(&request.language), Some(&request.list)).map(drop)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tool {
    language: &'static str,
    works: bool,
    version: Option<String>,
    path: Option<String>,
    /// The command that installs it, if it is missing.
    install: Option<&'static str>,
    /// What is wrong with one that is installed.
    complaint: Html,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Diagnosis {
    tools: Vec<Tool>,
    /// What a solution is not kept from doing on this system.
    gaps: Vec<&'static str>,
}

fn tool(examined: Examined) -> Tool {
    let (mut complaint, mut install) = (Passage::default(), None);
    match &examined.health {
        Health::Works => {}
        Health::Missing(command) => install = Some(*command),
        Health::Unusable(why) => complaint.lines(Tone::Plain, &text::inert(why)),
        Health::Misjudged(judgement) => {
            complaint.lines(
                Tone::Bad,
                &format!("a right solution got {}", judgement.verdict.words()),
            );
            complaint.append(verdict::evidence(judgement));
        }
    }
    Tool {
        language: examined.language,
        works: matches!(examined.health, Health::Works),
        version: examined.version,
        path: examined.tool,
        install,
        complaint: complaint.into(),
    }
}

pub fn doctor(context: &Context, _: Nothing) -> Result<Diagnosis> {
    let found = doctor::doctor(context)?;
    Ok(Diagnosis {
        gaps: found.containment.gaps(),
        tools: found.languages.into_iter().map(tool).collect(),
    })
}

const NO_EXTRAS: Extras = Extras {
    name: None,
    reference: None,
};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fetching {
    /// A number, an address or `daily`.
    word: String,
}

/// The reply is the problem's name.
pub fn fetch_problem(context: &Context, request: Fetching) -> Result<String> {
    Ok(match importing::fetch(context, &request.word, NO_EXTRAS)? {
        Fetched::New(import) => import.created.problem,
        Fetched::AlreadyHere(problem) => problem.name().to_owned(),
    })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pasting {
    statement: String,
    starter: String,
    language: String,
}

pub fn paste_problem(context: &Context, request: Pasting) -> Result<String> {
    let source = |name: String, text: &str| {
        let text = text::decode(text.into(), &name)?;
        Ok::<_, Error>(Source {
            name,
            text,
            path: None,
            shipped: false,
        })
    };
    let ending = floodmark_languages::named(&request.language)?
        .facts()
        .extensions[0];
    let statement = source("the statement".to_owned(), &request.statement)?;
    let starter = source(format!("starter.{ending}"), &request.starter)?;
    Ok(importing::pasted(context, &statement, &starter, NO_EXTRAS)?
        .created
        .problem)
}

pub fn make_reference(context: &Context, code: Code) -> Result<()> {
    match reference::adopt(context, &code.targets(context)?)? {
        Some(_) => Ok(()),
        None => Err(Error::new(
            "it does not pass the examples, so it was not made the reference",
            "run it to see why",
        )),
    }
}
