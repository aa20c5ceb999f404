//! An accepted solution's time, against that of a reference in its own language if there is one.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::case_queue::{CaseQueue, Next};
use super::case_runs::CaseTiming;
use super::grader::Grader;
use super::remark::Note;
use super::runner::Runner;
use super::timing::{RETIMING_ALLOWANCE, Timesheet};
use super::{Judgement, approaches, slow};
use floodmark_languages::rust::Rust;
use floodmark_languages::rust::precompiled::has_same_compiler;
use floodmark_languages::{Driver, Profile, cache};
use floodmark_model::error::Result;
use floodmark_model::problem::{Case, Source};

/// How far a ratio from one pass over the cases may be off, as a part of itself.
const USUAL_ERROR: f64 = 0.15;
const ROUGH_ERROR: f64 = 0.5;

/// A reference's times serve for this long. After that a laptop may be hotter, or unplugged.
const KEPT_FOR: Duration = Duration::from_secs(300);

/// Times that took this long to measure serve for a day, since a drift is better than the wait.
const COSTLY: Duration = Duration::from_millis(500);
const KEPT_IF_COSTLY: Duration = Duration::from_secs(24 * 3600);

#[derive(Serialize, Deserialize)]
struct KeptTimes {
    nanos: Vec<u64>,
    kept_for: Duration,
}

impl<'a> Grader<'a> {
    /// The reference that solutions in `driver`'s language are timed against.
    pub fn baseline(&self, driver: &dyn Driver) -> Result<Option<Runner<'a>>> {
        let Some(main) = &self.reference_source else {
            return Ok(None);
        };
        let mut source = self.reference_in(driver, main)?.unwrap_or(main.clone());
        if driver.facts().name == Rust.facts().name && !has_same_compiler(self.tools)? {
            // As a user's own file, it goes through the same compiler as their solution.
            Arc::make_mut(&mut source).shipped = false;
        }
        self.build_own(&source, Profile::Timed).map(Some)
    }

    /// The problem's pace, or else its main approach. Where it names neither, `main` or its namesake
    /// comes before any other reference, and the oracle is never chosen, as it is a brute force.
    pub(super) fn reference_in(
        &self,
        driver: &dyn Driver,
        main: &Arc<Source>,
    ) -> Result<Option<Arc<Source>>> {
        let is_in_language = |file: &str| {
            floodmark_languages::for_path(file)
                .is_some_and(|its| its.facts().name == driver.facts().name)
        };
        let folder = &self.problem.folder;
        let pace = self.problem.approaches()?.pace;
        let pace = pace.and_then(|name| folder.reference_named(&name));
        let named = match pace.filter(|file| is_in_language(file)) {
            Some(file) => folder.read(&file)?,
            None => approaches::main_code(&self.problem, driver)?,
        };
        if let Some(source) = named {
            return Ok(Some(Arc::new(source)));
        }
        if is_in_language(&main.name) {
            return Ok(Some(main.clone()));
        }
        let oracle = self.problem.oracle()?.map(|oracle| oracle.name);
        let mut references = folder.read_all("reference", is_in_language)?;
        references.retain(|source| Some(&source.name) != oracle.as_ref());
        references.sort_by_key(|source| source.stem() != main.stem());
        Ok(references.into_iter().next().map(Arc::new))
    }
}

/// Fills in the judgement's time, its ratio, and whether it is slow.
pub fn compare(
    grader: &mut Grader,
    runner: &mut Runner,
    mut own: Timesheet,
    all_cases: &[&Case],
    judgement: &mut Judgement,
) -> Result<()> {
    let cases: Vec<&Case> = own.timings.iter().map(|timing| timing.case).collect();
    let mut baseline = grader.baseline(runner.driver)?;
    let baseline_times = match &mut baseline {
        Some(baseline) => recent_times(grader, baseline, &cases)?,
        None => None,
    };
    if baseline_times.is_some() && own.is_cold() {
        own.repeat(runner)?;
    }
    own.settle(runner, baseline_times.as_ref())?;
    judgement.nanos = own.total();
    let Some(mut baseline) = baseline else {
        return Ok(());
    };
    let Some(baseline_times) = baseline_times else {
        judgement.notes.push(Note::ReferenceDoesNotFinish);
        return Ok(());
    };
    let is_rough = own.is_rough() || baseline_times.is_rough();
    judgement.time_ratio = Some(own.total().max(1) as f64 / baseline_times.total().max(1) as f64);
    judgement.time_ratio_error = Some(if is_rough { ROUGH_ERROR } else { USUAL_ERROR });
    let language = baseline.driver.facts().title;
    judgement.across_languages = (language != runner.driver.facts().title).then_some(language);
    judgement.slow = slow::find(
        &grader.problem,
        (runner, &own),
        (&mut baseline, &baseline_times),
        all_cases,
    )?;
    Ok(())
}

/// As [`steady_times`], which are kept for later runs unless they are rough and cheap to take again.
fn recent_times<'c>(
    grader: &mut Grader,
    runner: &mut Runner,
    cases: &[&'c Case],
) -> Result<Option<Timesheet<'c>>> {
    let launch = format!("{:?}", runner.program.launch);
    let mut parts = vec!["baseline_times", &launch, &runner.source.text];
    parts.extend(cases.iter().map(|case| case.arguments.as_str()));
    let (folder, _sole_use) = grader.tools.cache.workbench(&cache::key(&parts))?;
    let file = folder.join("times.json");
    if let Some(times) = read_if_recent(&file).filter(|times| times.len() == cases.len()) {
        return Ok(Some(Timesheet::settled(timings(cases, times))));
    }
    let Some(sheet) = steady_times(grader, runner, cases)? else {
        return Ok(None);
    };
    let kept_for = match (runner.time_used() > COSTLY, sheet.is_from_a_busy_machine()) {
        (true, false) => KEPT_IF_COSTLY,
        (true, true) | (false, false) => KEPT_FOR,
        (false, true) => Duration::ZERO,
    };
    let nanos = sheet.timings.iter().map(|timing| timing.nanos).collect();
    let json = serde_json::to_vec(&KeptTimes { nanos, kept_for }).unwrap_or_default();
    // If this fails, the next run measures again.
    let _ = std::fs::write(file, json);
    Ok(Some(sheet))
}

fn read_if_recent(file: &Path) -> Option<Vec<u64>> {
    let age = file.metadata().ok()?.modified().ok()?.elapsed().ok()?;
    let kept: KeptTimes = serde_json::from_slice(&std::fs::read(file).ok()?).ok()?;
    (age < kept.kept_for).then_some(kept.nanos)
}

fn timings<'c>(cases: &[&'c Case], times: Vec<u64>) -> impl Iterator<Item = CaseTiming<'c>> {
    let pairs = cases.iter().zip(times);
    pairs.map(|(case, nanos)| CaseTiming { case, nanos })
}

/// Times `runner` on `cases`, or returns nothing if it does not finish them all.
fn steady_times<'c>(
    grader: &mut Grader,
    runner: &mut Runner,
    cases: &[&'c Case],
) -> Result<Option<Timesheet<'c>>> {
    let (mut queue, mut times) = (CaseQueue::new(runner, cases), Vec::new());
    while let Next::Outcome(_, outcome) = queue.next(grader, runner, None, Duration::MAX)? {
        let Ok(reply) = outcome.result else {
            return Ok(None);
        };
        times.push(reply.nanos);
    }
    let mut sheet = Timesheet::new(timings(cases, times), runner);
    if sheet.is_cold() {
        sheet.repeat(runner)?;
    } else if sheet.is_slightly_disturbed() && runner.time_used() < RETIMING_ALLOWANCE {
        // In a new worker, so that its memory is as cold as the solution's was.
        runner.restart();
        sheet.repeat(runner)?;
    }
    sheet.settle(runner, None)?;
    Ok(Some(sheet))
}
