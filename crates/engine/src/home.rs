//! All that a front page shows, from one reading of the history.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::Session;
use super::listing::{Listing, Row};
use super::next::Status;
use floodmark_languages::Facts;
use floodmark_model::error::Result;
use floodmark_study::planner::Planner;
use floodmark_study::progress::{Appointment, Progress};

pub struct Home {
    pub status: Status,
    pub listing: Listing,
    pub progress: Progress,
    /// The reviews that are due, the most overdue first, each with its problem's title.
    pub due: Vec<(Appointment, String)>,
}

pub fn home(session: &Session) -> Result<Home> {
    let (listing, progress) = Listing::read(session, None)?;
    let items = listing.items();
    let planner = Planner::new(&items, &progress);
    let mut due = Vec::new();
    for mut appointment in progress.due() {
        appointment.rewrite = planner.is_coded_next(&progress.standing(&appointment.problem));
        let listed = listing.find(&appointment.problem);
        let title = listed.map(|(_, row)| row.problem.heading());
        let title = title.or_else(|| Some(session.load_or_skip(&appointment.problem)?.heading()));
        due.extend(title.map(|title| (appointment, title)));
    }
    Ok(Home {
        status: Status::of(session, &listing, &progress)?,
        listing,
        progress,
        due,
    })
}

/// What the user can choose between, and has chosen.
pub struct Choices {
    pub languages: Vec<&'static Facts>,
    pub language: &'static str,
    /// Each list's name, title and length.
    pub lists: Vec<(String, String, usize)>,
    pub list: String,
    /// Whether nothing has been chosen or done yet.
    pub is_fresh: bool,
}

pub fn choices(session: &Session) -> Result<Choices> {
    let workspace = &session.workspace;
    let describe = |name: String| {
        let list = workspace.list(Some(&name)).ok()?;
        let length = list.items().count();
        Some((name, list.title, length))
    };
    let drivers = floodmark_languages::DRIVERS.iter();
    Ok(Choices {
        languages: drivers.map(|driver| driver.facts()).collect(),
        language: session.language(None)?.facts().name,
        lists: workspace
            .list_names()
            .into_iter()
            .filter_map(describe)
            .collect(),
        list: workspace.list(None)?.name,
        is_fresh: workspace.config.language.is_none() && workspace.history()?.entries.is_empty(),
    })
}

/// Every problem, to be searched.
pub struct Index {
    pub rows: Vec<Row>,
    pub today: NaiveDate,
    /// Each list's title, and the problems in it that the workspace has, in the order of solving.
    pub lists: Vec<(String, Vec<String>)>,
}

pub fn index(session: &Session) -> Result<Index> {
    let workspace = &session.workspace;
    let (problems, progress) = session.everything()?;
    let row = |mut problem| {
        session.hide_tags_in_interview(&mut problem);
        let standing = progress.standing(problem.name());
        Row { problem, standing }
    };
    let members = |name: String| {
        let list = workspace.list(Some(&name)).ok()?;
        // A list's own order may cover only some of its problems.
        let all = list.own_order.iter().chain(list.items());
        let mut seen = BTreeSet::new();
        let found = all.filter_map(|item| item.find(&workspace.catalog));
        let found = found.filter(|name| seen.insert(*name));
        Some((list.title.clone(), found.map(str::to_owned).collect()))
    };
    Ok(Index {
        rows: problems.into_iter().map(row).collect(),
        today: progress.today,
        lists: workspace
            .list_names()
            .into_iter()
            .filter_map(members)
            .collect(),
    })
}
