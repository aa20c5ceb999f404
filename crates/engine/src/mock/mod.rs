//! `mock`: a timed interview on unseen problems, with only `run` until it is submitted.

mod debrief;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use serde::Serialize;

pub use self::debrief::Debrief;
use super::browse::Row;
use super::judging::{Results, judge_groups};
use super::listing::{Choice, Listing, Topic};
use super::starter::{self, Style};
use super::targets::Found;
use super::{Notice, Session, attempts};
use floodmark_judge::batch::Group;
use floodmark_judge::{Judgement, Verdict};
use floodmark_model::advice::quoted;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::Problem;
use floodmark_model::text::plural;
use floodmark_runtime::setter::Rng;
use floodmark_study::history::{Entry, Event, local_day, now};
use floodmark_study::interview::{Interview, InterviewResult, Question};
use floodmark_study::progress::Progress;

pub struct Terms<'a> {
    pub minutes: u32,
    pub problems: usize,
    pub list: Option<&'a str>,
    pub choice: Choice,
    pub seed: u64,
    pub style: Style<'a>,
}

#[derive(Serialize)]
pub struct Asked {
    #[serde(flatten)]
    pub question: Question,
    pub title: String,
    #[serde(skip)]
    pub handle: String,
    #[serde(skip)]
    pub path: PathBuf,
}

#[derive(Serialize)]
pub struct Underway {
    pub minutes: u32,
    /// Negative once the time is up.
    pub seconds_left: i64,
    pub problems: Vec<Asked>,
}

pub struct Submitted {
    pub minutes: u32,
    pub seconds_taken: i64,
    pub results: Results,
    /// One for each problem that was judged.
    pub debriefs: Vec<Debrief>,
}

/// What the candidate hands in beside the code.
pub struct Submission {
    /// When they stopped, which is before they were asked anything.
    pub time: DateTime<Utc>,
    /// What they say each solution's time cost is, in the order of the problems.
    pub stated_costs: Vec<String>,
}

impl Submitted {
    pub fn seconds_over(&self) -> i64 {
        (self.seconds_taken - 60 * i64::from(self.minutes)).max(0)
    }

    /// The problems that were not solved, or not well enough for an interview.
    pub fn to_review(&self) -> Vec<&Problem> {
        let falls_short = |it: &&Judgement| !it.is_solved() || it.slow.is_some();
        let short = self.results.judgements.iter().filter(falls_short);
        let mut problems = Vec::from_iter(short.map(|it| &*it.problem));
        problems.dedup_by_key(|problem| problem.name().to_owned());
        problems
    }
}

fn not_during_interview(problem: &str) -> Error {
    let help = format!(
        "{} tries your code, and {} ends the interview with verdicts",
        quoted(&["run", problem]),
        quoted(&["mock", "submit"])
    );
    Error::new(
        format!("{problem} is in the mock interview that is under way"),
        help,
    )
}

impl Session {
    /// A damaged record of an interview blocks nothing; `mock` reports it.
    pub fn is_in_interview(&self, problem: &str) -> bool {
        matches!(self.workspace.interview(), Ok(Some(interview)) if interview.asks(problem))
    }

    /// For whatever a candidate would not have in a real interview.
    pub fn refuse_in_interview(&self, problem: &str) -> Result<()> {
        if self.is_in_interview(problem) {
            return Err(not_during_interview(problem));
        }
        Ok(())
    }

    pub(super) fn hide_tags_in_interview(&self, problem: &mut Problem) {
        if self.is_in_interview(problem.name()) {
            problem.tags.clear();
        }
    }
}

impl Found {
    /// Leaves out the interview's problems, which is an error if they were asked for.
    pub(super) fn spare_the_interview(&mut self, session: &Session) -> Result<()> {
        let is_asked = |group: &mut Group| session.is_in_interview(group.problem.name());
        let spared = Vec::from_iter(self.groups.extract_if(.., is_asked));
        for group in spared {
            let name = group.problem.name();
            if self.explicit || self.groups.is_empty() {
                return Err(not_during_interview(name));
            }
            session.notice(Notice::InInterview(name.to_owned()));
        }
        Ok(())
    }
}

/// As an interviewer would: a warm-up and then something harder, from different topics.
fn choose<'p>(mut unseen: Vec<(&'p Topic, &'p Row)>, count: usize, seed: u64) -> Vec<&'p Problem> {
    Rng::new(seed).shuffle(&mut unseen);
    let mut chosen: Vec<(&Topic, &Row)> = Vec::new();
    for position in 0..count {
        let unsuitable = if position == 0 { "hard" } else { "easy" };
        let objections = |&at: &usize| {
            let (topic, row) = unseen[at];
            let repeats_topic = chosen.iter().any(|(other, _)| other.name == topic.name);
            (
                repeats_topic,
                row.problem.difficulty.as_deref() == Some(unsuitable),
            )
        };
        if let Some(best) = (0..unseen.len()).min_by_key(objections) {
            chosen.push(unseen.swap_remove(best));
        }
    }
    chosen.into_iter().map(|(_, row)| &row.problem).collect()
}

/// Tells whether a problem is one that the user has not begun, read help on or written about.
fn unseen_test<'a>(session: &'a Session, progress: &'a Progress) -> impl Fn(&str) -> bool + 'a {
    let begun = BTreeSet::from_iter(
        starter::own_files(session)
            .into_iter()
            .map(|(problem, _)| problem),
    );
    move |problem| {
        !begun.contains(problem)
            && !progress
                .problems
                .get(problem)
                .is_some_and(|it| it.is_seen())
            && !session.workspace.note_path(problem).exists()
    }
}

/// The `usual` list while it has enough unseen problems for interviews, or else the list with the most.
pub(super) fn list_to_ask_from(session: &Session, usual: &str, progress: &Progress) -> String {
    /// Fewer than this would leave no choice of topic or difficulty.
    const ENOUGH: usize = 6;
    let (workspace, is_unseen) = (&session.workspace, unseen_test(session, progress));
    let count = |name: &str| {
        let Ok(list) = workspace.list(Some(name)) else {
            return 0;
        };
        let here = list
            .items()
            .filter_map(|item| item.find(&workspace.catalog));
        here.filter(|problem| is_unseen(problem)).count()
    };
    let others = (count(usual) < ENOUGH).then(|| workspace.list_names());
    let best = others.into_iter().flatten().max_by_key(|name| count(name));
    best.unwrap_or_else(|| usual.to_owned())
}

fn describe(session: &Session, interview: Interview) -> Result<Underway> {
    let mut underway = Underway {
        minutes: interview.minutes,
        seconds_left: interview.seconds_left(now()?),
        problems: Vec::new(),
    };
    for question in interview.questions {
        let problem = session.workspace.catalog.load(&question.problem)?;
        underway.problems.push(Asked {
            title: problem.heading(),
            handle: problem.handle(),
            path: session.workspace.root.join(&question.file),
            question,
        });
    }
    Ok(underway)
}

pub fn underway(session: &Session) -> Result<Option<Underway>> {
    let interview = session.workspace.interview()?;
    interview.map(|it| describe(session, it)).transpose()
}

/// Begins an interview, unless one is under way.
pub fn begin(session: &Session, terms: &Terms) -> Result<Underway> {
    let _sole_use = session.workspace.lock_interview()?;
    if let Some(underway) = underway(session)? {
        return Ok(underway);
    }
    let workspace = &session.workspace;
    let (listing, progress) = Listing::read(session, terms.list)?;
    let (is_unseen, chosen) = (
        unseen_test(session, &progress),
        listing.chosen(&terms.choice)?,
    );
    let mut met = BTreeSet::new();
    let mut unseen = Vec::from_iter(listing.rows());
    unseen.retain(|(_, row)| {
        let name = row.problem.name();
        met.insert(name) && is_unseen(name) && chosen.as_ref().is_none_or(|it| it.contains(name))
    });
    if unseen.len() < terms.problems {
        let what = format!(
            "{} has {}{} that you have not seen, and the interview needs {}",
            listing.summary.title,
            plural(unseen.len(), "problem"),
            if chosen.is_some() {
                " of that kind"
            } else {
                ""
            },
            terms.problems
        );
        return Err(Error::new(
            what,
            "choose another list with --list, or fewer with --problems",
        ));
    }
    let mut questions = Vec::new();
    for problem in choose(unseen, terms.problems, terms.seed) {
        let driver = session.language_for(problem, terms.style.lang)?;
        let folder = workspace.solutions().join(problem.name());
        let path = starter::blank_path(
            problem,
            driver,
            &folder,
            &format!("mock-{}", progress.today),
        );
        let started = starter::write(session, problem.clone(), driver, path, &terms.style)?;
        questions.push(Question {
            problem: problem.name().to_owned(),
            file: workspace.relative(&started.path),
        });
    }
    let interview = Interview {
        started: now()?,
        minutes: terms.minutes,
        questions,
    };
    workspace.begin_interview(&interview)?;
    describe(session, interview)
}

pub fn none_underway() -> Error {
    Error::new(
        "no mock interview is under way",
        format!("{} begins one", quoted(&["mock"])),
    )
}

/// A file with several solutions is represented by its best.
fn debriefs(interview: &Interview, results: &Results, submission: &Submission) -> Vec<Debrief> {
    let debrief = |(position, question): (usize, &Question)| {
        let own = results
            .judgements
            .iter()
            .filter(|it| it.problem.name() == question.problem);
        let best = own.max_by_key(|it| (it.is_solved(), it.slow.is_none()))?;
        Some(Debrief::of(
            best,
            submission.stated_costs.get(position).map(String::as_str),
        ))
    };
    interview
        .questions
        .iter()
        .enumerate()
        .filter_map(debrief)
        .collect()
}

/// Judges the interview's files. It stays open if any cannot be judged.
pub fn submit(session: &Session, submission: &Submission) -> Result<Submitted> {
    let workspace = &session.workspace;
    let _sole_use = workspace.lock_interview()?;
    let interview = workspace.interview()?.ok_or_else(none_underway)?;
    let seconds_taken = (submission.time - interview.started).num_seconds().max(0);
    let mut groups = Vec::new();
    for question in &interview.questions {
        let source = session
            .workspace
            .read(&workspace.root.join(&question.file))
            .map_err(|error| {
                error.within(format!(
                    "put the file back, or run {}",
                    quoted(&["mock", "cancel"])
                ))
            })?;
        groups.push(Group {
            problem: Arc::new(workspace.catalog.load(&question.problem)?),
            sources: vec![Arc::new(source)],
        });
    }
    let results = judge_groups(session, groups, |_| true)?;
    let debriefs = debriefs(&interview, &results, submission);
    if results.errors.is_empty() {
        attempts::record(session, &results.judgements);
        let result = InterviewResult {
            date: local_day(submission.time),
            minutes: interview.minutes,
            seconds_taken,
            problems: debriefs.iter().map(|it| it.outcome.clone()).collect(),
        };
        let untouched = results
            .judgements
            .iter()
            .filter(|it| it.verdict == Verdict::NotStarted);
        let given_up =
            untouched.map(|it| Entry::at(submission.time, it.problem.name(), Event::GiveUp));
        let entries = given_up.chain([Entry::at(submission.time, "", Event::Interview(result))]);
        workspace.record(&Vec::from_iter(entries))?;
        workspace.end_interview()?;
    }
    Ok(Submitted {
        minutes: interview.minutes,
        seconds_taken,
        results,
        debriefs,
    })
}

#[derive(Serialize)]
pub struct Cancelled {
    /// False if no interview was under way.
    pub cancelled: bool,
}

/// Ends the interview with no verdicts. Its files stay.
pub fn cancel(session: &Session) -> Result<Cancelled> {
    let _sole_use = session.workspace.lock_interview()?;
    let cancelled = session.workspace.end_interview()?;
    Ok(Cancelled { cancelled })
}
