//! `stress`, `bench` and a plot of growth.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::cases::{self, Saved};
use super::judging::{Results, judge_groups};
use super::targets::Targets;
use super::{Notice, Session, targets};
use floodmark_judge::author::generate::unverified_warning;
use floodmark_judge::author::stress::{Hunt, Plan, hunt};
use floodmark_judge::batch::{Options, Selection, select};
use floodmark_judge::bench::Benchmark;
use floodmark_judge::bench::curves::{self, Plot, Subject};
use floodmark_judge::grader::Grader;
use floodmark_judge::runner::{Runner, explain};
use floodmark_judge::{Judgement, Verdict};
use floodmark_languages::Profile;
use floodmark_model::error::Result;
use floodmark_model::problem::{Case, Problem, Source};

pub struct Stressed {
    pub problem: Arc<Problem>,
    pub source: Arc<Source>,
    pub seed: u64,
    /// The error is the compiler's complaint.
    pub hunt: Result<Hunt, String>,
    pub saved: Option<Saved>,
}

impl Stressed {
    pub fn has_failure(&self) -> bool {
        !self.hunt.as_ref().is_ok_and(|hunt| hunt.failure.is_none())
    }
}

fn hunt_in(
    session: &Session,
    grader: &mut Grader,
    source: &Arc<Source>,
    plan: &Plan,
) -> Result<Result<Hunt, String>> {
    let problem = grader.problem.clone();
    let task = session.task("building");
    grader.reference("stress")?;
    if let Some(warning) = unverified_warning(&problem) {
        session.notice(Notice::Authoring(warning));
    }
    let program = match Runner::build(
        grader.tools,
        &problem,
        source,
        Profile::Judge,
        grader.limits,
    )? {
        Ok(program) => program,
        Err(rejection) => {
            return Ok(Err(explain(
                &rejection,
                floodmark_languages::for_source(source)?,
                &problem,
            )));
        }
    };
    let mut runners: Vec<Runner> = program.each_entry().collect();
    let hunt = hunt(grader, &mut runners, plan, &|step| task.say(step))?;
    Ok(
        match hunt.failure.as_ref().and_then(|it| it.cause.as_ref()) {
            Some(floodmark_judge::fault::Cause::Rejected(complaint, _)) => Err(complaint.clone()),
            _ => Ok(hunt),
        },
    )
}

pub fn stress(
    session: &Session,
    targets: &Targets,
    plan: &Plan,
    options: &Options,
    save: bool,
) -> Result<Stressed> {
    let (problem, source) = targets::one_file(session, targets)?;
    session.refuse_in_interview(problem.name())?;
    let mut grader = Grader::new(session.tools()?, &problem, options.limits(&problem))?;
    let hunt = hunt_in(session, &mut grader, &source, plan)?;
    let failure = hunt.as_ref().ok().and_then(|hunt| hunt.failure.as_ref());
    if let Some(failure) = failure {
        super::last_failure::remember(session, &problem, &source, failure, Vec::new());
    }
    let mut saved = None;
    match failure.filter(|_| save) {
        Some(_) if !problem.not_understood.is_empty() => session.notice(Notice::NotSaved),
        Some(failure) => {
            let case = Case {
                name: String::new(),
                note: Some(format!("Found by stress with seed {}.", plan.seed)),
                ..failure.case.clone()
            };
            saved = Some(cases::save(session, &problem, vec![case])?);
        }
        None => {}
    }
    Ok(Stressed {
        problem,
        source,
        seed: plan.seed,
        hunt,
        saved,
    })
}

pub struct Benched {
    /// The timings, which are absent if there were solutions and none was right.
    pub benchmark: Option<Benchmark>,
    /// The solutions that were not accepted, and so not timed.
    pub unfit: Results,
    pub has_failure: bool,
}

/// A solution that was slow to judge also overruns each stage of the measuring, and the whole run
/// should stay under ten seconds.
fn time_to_measure(spent: Duration) -> Duration {
    let left = Duration::from_secs(6).saturating_sub(spent);
    left.clamp(Duration::from_secs(2), Duration::from_secs(5))
}

fn is_right(source: &Source, judgements: &[Judgement]) -> bool {
    let own = || judgements.iter().filter(|it| it.source.name == source.name);
    own().count() > 0 && own().all(|judgement| judgement.verdict == Verdict::Accepted)
}

pub fn bench(session: &Session, targets: &Targets, time: Option<Duration>) -> Result<Benched> {
    let started = Instant::now();
    let group = targets::resolve(session, targets)?.one_problem()?;
    session.refuse_in_interview(group.problem.name())?;
    let mut grader = session.grader(&group.problem)?;
    if grader.reference_source.is_none() {
        return Err(group.problem.needs_reference("bench"));
    }
    let mut fit = group.sources.clone();
    let has_solutions = !fit.is_empty();
    let is_unfit = |judgement: &Judgement| judgement.verdict != Verdict::Accepted;
    let groups = Vec::from_iter(has_solutions.then_some(group));
    let mut unfit = judge_groups(session, groups, is_unfit)?;
    fit.retain(|source| is_right(source, &unfit.judgements));
    unfit.judgements.retain(is_unfit);
    let mut benchmark = None;
    // With no solution at all, the references are still worth comparing.
    if !fit.is_empty() || !has_solutions {
        let cases = select(&mut grader, &Selection::Everything)?.cases;
        let time = time.unwrap_or_else(|| time_to_measure(started.elapsed()));
        let task = session.task("measuring");
        let progress = |step: &str, done: f64| task.advance(step, done);
        benchmark = Some(floodmark_judge::bench::bench(
            &mut grader,
            &fit,
            &cases,
            time,
            &progress,
        )?);
    }
    let counts = |it: &Judgement| it.verdict != Verdict::NotStarted || fit.is_empty();
    Ok(Benched {
        benchmark,
        has_failure: unfit.judgements.iter().any(counts),
        unfit,
    })
}

/// How a right solution's time grows, beside the reference's. Nothing if that cannot be shown.
pub fn growth(session: &Session, targets: &Targets) -> Result<Option<Plot>> {
    let (problem, source) = targets::one_file(session, targets)?;
    session.refuse_in_interview(problem.name())?;
    let mut grader = session.grader(&problem)?;
    let program = grader.build_own(&source, floodmark_languages::Profile::Timed)?;
    let solvers = Vec::from_iter(program.each_entry().map(|it| it.solver()));
    let subjects = solvers.iter().map(|solver| Subject {
        source: &source,
        solver: solver.as_deref(),
    });
    curves::plot(&mut grader, &Vec::from_iter(subjects))
}
