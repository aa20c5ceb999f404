//! Turns judgements into the history's attempts.

use std::collections::BTreeSet;
use std::path::Path;

use chrono::{DateTime, Utc};

use super::targets::{Found, Solution, Targets};
use super::{Notice, Session, Slip};
use floodmark_judge::{Judgement, Verdict};
use floodmark_model::error::Result;
use floodmark_model::problem::Source;
use floodmark_model::problem::method::Level;
use floodmark_model::text;
use floodmark_study::history::{self, Attempt, Entry, Event, Origin, samples};
use floodmark_study::progress::{Progress, Standing};

/// Whether it is one of a problem's references, mistakes or shortcuts.
fn is_a_problems_own(source: &Source) -> bool {
    let Some(folder) = source.path.as_deref().and_then(Path::parent) else {
        return false;
    };
    let above = folder.ancestors().nth(2);
    ["reference", "mistakes", "shortcuts"]
        .iter()
        .any(|name| folder.ends_with(name))
        && above.is_some_and(|above| above.ends_with("problems"))
}

fn is_practice(judgement: &Judgement) -> bool {
    judgement.verdict != Verdict::NotStarted
        && !judgement.depends_on_changed_limits()
        && !is_a_problems_own(&judgement.source)
        && !samples::is_sample(&judgement.source.text)
}

fn fingerprint(file: &str, code: &str) -> Option<String> {
    let line_comment = floodmark_languages::for_path(file)?.facts().line_comment;
    Some(history::fingerprint(code, line_comment))
}

/// The fingerprints of the files that have solved a problem, as they are now, but for `except`.
pub(super) fn solving_fingerprints(
    session: &Session,
    standing: &Standing,
    except: &str,
) -> Vec<String> {
    let files = standing.known_code.solving_files.iter();
    let of_file =
        |file: &String| fingerprint(file, &text::read(&session.workspace.root.join(file)).ok()?);
    files
        .filter(|file| *file != except)
        .filter_map(of_file)
        .collect()
}

fn attempt(session: &Session, judgement: &Judgement, standing: &Standing) -> Attempt {
    let source = &judgement.source;
    let open = judgement
        .rules
        .iter()
        .filter(|it| it.is_broken(Level::FollowUp));
    let mut attempt = Attempt {
        solution: session.workspace.name_of(source),
        digest: Attempt::digest_of(&source.text, judgement.solver.as_deref()),
        verdict: judgement.verdict.code().to_owned(),
        time_ratio: judgement
            .time_ratio
            .filter(|_| judgement.across_languages.is_none()),
        open_follow_ups: open.map(|finding| finding.rule.clone()).collect(),
        strength: Some(judgement.strength.code().to_owned()),
        mistake: Slip::of(judgement).map(|slip| slip.code().to_owned()),
        fingerprint: fingerprint(&source.name, &source.text),
        origin: Origin::Fresh,
    };
    let on_disk = solving_fingerprints(session, standing, &attempt.solution);
    attempt.origin = standing.known_code.origin_of(&attempt, &on_disk);
    attempt
}

/// The entries for those of `judgements` that are practice, each at its time. Their code is kept too.
pub(super) fn entries(
    session: &Session,
    judgements: &[(&Judgement, DateTime<Utc>)],
) -> Result<Vec<Entry>> {
    let practice = Vec::from_iter(judgements.iter().filter(|(it, _)| is_practice(it)));
    if practice.is_empty() {
        return Ok(Vec::new());
    }
    let names = BTreeSet::from_iter(practice.iter().map(|(it, _)| it.problem.name()));
    let earlier = session.workspace.history_of(&Vec::from_iter(names))?;
    let progress = Progress::of(&earlier, history::now()?);
    let mut entries = Vec::new();
    for &&(judgement, time) in &practice {
        let standing = progress.standing(judgement.problem.name());
        let attempt = attempt(session, judgement, &standing);
        let is_in_review = standing.open_review() == Some(&attempt.solution);
        // Someone who judges a whole folder is not trying to complete a review.
        let may_expect_review =
            is_in_review || standing.is_due(progress.today) && practice.len() == 1;
        if attempt.solves() && attempt.origin != Origin::Fresh && may_expect_review {
            session.notice(Notice::NotAReview {
                problem: judgement.problem.handle(),
                is_in_review,
            });
        }
        let problem = &judgement.problem;
        if attempt.solves() && !standing.solved && practice.len() == 1 && problem.has_approaches() {
            session.notice(Notice::FirstSolve(problem.handle()));
        }
        session
            .workspace
            .keep_version(&attempt, &judgement.source.text)?;
        entries.push(Entry::at(
            time,
            judgement.problem.name(),
            Event::Attempt(attempt),
        ));
    }
    Ok(entries)
}

/// Logs the judgements that are practice.
pub(super) fn record(session: &Session, judgements: &[Judgement]) {
    let log = || {
        let now = history::now()?;
        let dated = Vec::from_iter(judgements.iter().map(|it| (it, now)));
        session.workspace.record(&entries(session, &dated)?)
    };
    if let Err(error) = log() {
        session.notice(Notice::NotLogged(error));
    }
}

/// The folder that `targets` name, if it is an old collection: outside the workspace, and for several
/// problems. Logging it would count the work of years as today's.
pub(super) fn old_collection(
    session: &Session,
    targets: &Targets,
    found: &Found,
) -> Option<String> {
    let workspace = &session.workspace;
    let root = std::fs::canonicalize(&workspace.root).ok()?;
    let outside = |solution: &Solution| match solution {
        Solution::Saved(path) => {
            let real = std::fs::canonicalize(workspace.root.join(path)).ok()?;
            let is_linked_in =
                std::fs::canonicalize(workspace.solutions()).is_ok_and(|it| real.starts_with(it));
            let is_apart = !real.starts_with(&root) && !root.starts_with(&real) && !is_linked_in;
            (real.is_dir() && is_apart).then(|| workspace.shown(path))
        }
        Solution::Unsaved { .. } => None,
    };
    targets
        .solutions
        .iter()
        .find_map(outside)
        .filter(|_| found.groups.len() > 1)
}

#[cfg(test)]
#[test]
fn the_history_knows_every_verdict() {
    for verdict in Verdict::ALL {
        assert!(history::VERDICTS.contains(&verdict.code()), "{verdict:?}");
    }
}
