//! `next`, `skip` and `known`, and where the user stands.

use serde::Serialize;

use super::agenda::{Agenda, Step};
use super::listing::{Choice, Listing, Summary, Tally};
use super::starter::{self, Started, Style};
use super::{Session, journal, mock, review};
use floodmark_model::error::Result;
use floodmark_model::problem::Problem;
use floodmark_study::history::{Entry, Event, Mark};
use floodmark_study::planner::{Planner, Wish};
use floodmark_study::progress::{Kind, Progress};

#[derive(Clone, Debug, Default)]
pub struct Request {
    pub list: Option<String>,
    pub choice: Choice,
    /// Whether to go on from the problem in hand, which then comes back another day.
    pub leaves_current: bool,
    /// Whether to leave the problem in hand, and any review, for one that has not been tried.
    pub only_new: bool,
    /// A random number, to choose such a problem by.
    pub random: Option<u64>,
}

pub struct Assignment {
    pub step: Step,
    /// How far a new problem's topic has been worked through.
    pub tally: Option<Tally>,
    /// Whether it is the problem that the user was in the middle of.
    pub is_resumed: bool,
    /// Its place among the problems that are coded today, from 1.
    pub turn: usize,
    /// What the user wrote about a problem that has come back.
    pub note: Option<String>,
    pub started: Started,
}

pub struct Next {
    pub listing: Listing,
    /// As it stood before the assignment.
    pub agenda: Agenda,
    /// Whether the request ruled some problems out.
    pub is_narrowed: bool,
    /// Nothing once the list has no problem left that will do.
    pub assignment: Option<Assignment>,
}

fn first_step(
    session: &Session,
    listing: &Listing,
    progress: &Progress,
    wish: &Wish,
) -> Option<(Step, Problem)> {
    let items = listing.items();
    let mut queue = Planner::new(&items, progress).queue(wish).into_iter();
    queue.find_map(|task| {
        Step::of(session, listing, task).filter(|_| !session.is_in_interview(task.problem))
    })
}

/// Code that failed is there to be mended, but an answer that was found or read must be written afresh.
pub(super) fn hand_out(
    session: &Session,
    problem: Problem,
    progress: &Progress,
    style: &Style,
) -> Result<Started> {
    let standing = progress.standing(problem.name());
    match standing.solved || standing.has_read_answer || standing.open_review().is_some() {
        true => review::begin(session, problem, progress, style),
        false => starter::resume(session, problem, &standing, style),
    }
}

pub fn next(session: &Session, request: &Request, style: &Style) -> Result<Next> {
    let (listing, progress) = Listing::read(session, request.list.as_deref())?;
    let wish = Wish {
        among: listing.chosen(&request.choice)?,
        leaves_current: request.leaves_current,
        only_new: request.only_new,
        random: request.random,
    };
    let mut assignment = None;
    if let Some((step, problem)) = first_step(session, &listing, &progress, &wish) {
        let topic = listing
            .find(&step.problem)
            .filter(|_| step.kind == Kind::New);
        assignment = Some(Assignment {
            tally: topic.map(|(topic, _)| topic.tally),
            turn: 1 + progress
                .turns_today()
                .filter(|it| it.problem != step.problem)
                .count(),
            is_resumed: progress.current.as_ref() == Some(&step.problem),
            note: journal::entries(session, &step.problem).filter(|_| step.kind != Kind::New),
            started: hand_out(session, problem, &progress, style)?,
            step,
        });
    }
    Ok(Next {
        agenda: Agenda::of(session, &listing, &progress),
        is_narrowed: wish.among.is_some() || wish.only_new || wish.random.is_some(),
        listing,
        assignment,
    })
}

#[derive(Serialize)]
pub struct MarkedProblem {
    pub problem: String,
    pub title: String,
    pub handle: String,
    /// False if it stood so already.
    pub changed: bool,
}

#[derive(Serialize)]
pub struct Marked {
    pub mark: Option<Mark>,
    pub problems: Vec<MarkedProblem>,
}

/// Sets problems aside, or with no `mark`, takes them up again. Nothing changes unless all are found.
pub fn mark(session: &Session, queries: &[String], mark: Option<Mark>) -> Result<Marked> {
    let progress = session.progress()?;
    let (mut problems, mut entries) = (Vec::new(), Vec::new());
    for query in queries {
        let problem = session.workspace.catalog.find(query)?;
        let changed = progress.standing(problem.name()).mark != mark;
        if changed {
            entries.push(Entry::new(problem.name(), Event::Mark { mark })?);
        }
        problems.push(MarkedProblem {
            problem: problem.name().to_owned(),
            title: problem.heading(),
            handle: problem.handle(),
            changed,
        });
    }
    session.workspace.record(&entries)?;
    Ok(Marked { mark, problems })
}

#[derive(Serialize)]
pub struct Status {
    /// Nothing outside a workspace.
    pub workspace: Option<String>,
    pub language: &'static str,
    #[serde(flatten)]
    pub summary: Summary,
    pub streak: usize,
    pub due: usize,
    /// What `next` would give.
    pub next: Option<Step>,
    pub mock: Option<mock::Underway>,
    pub plan: Agenda,
}

impl Status {
    pub(super) fn of(session: &Session, listing: &Listing, progress: &Progress) -> Result<Self> {
        let workspace = &session.workspace;
        Ok(Self {
            workspace: workspace
                .is_made()
                .then(|| workspace.shown(&workspace.root)),
            language: session.language(None)?.facts().name,
            streak: progress.streak(),
            due: progress.due().len(),
            next: first_step(session, listing, progress, &Wish::default()).map(|(step, _)| step),
            mock: mock::underway(session)?,
            plan: Agenda::of(session, listing, progress),
            summary: listing.summary.clone(),
        })
    }
}

/// Changes nothing.
pub fn status(session: &Session) -> Result<Status> {
    let (listing, progress) = Listing::read(session, None)?;
    Status::of(session, &listing, &progress)
}
