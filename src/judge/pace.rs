//! An accepted solution's time, against that of a reference in its own language if there is one.

use std::sync::Arc;

use super::exam::Paper;
use super::panel::Panel;
use super::remark::Note;
use super::runner::Runner;
use super::timing::Timesheet;
use super::trial::{Lap, make_room_for_answers};
use super::{Judgement, slow};
use crate::error::Result;
use crate::language::rust::Rust;
use crate::language::rust::precompiled::has_same_compiler;
use crate::language::{self, Driver, Profile};
use crate::problem::{Case, Source};

/// How far a ratio from one pass over the cases may be off, as a part of itself.
const USUAL_ERROR: f64 = 0.15;
const ROUGH_ERROR: f64 = 0.5;

impl<'a> Panel<'a> {
    /// The reference that solutions in `driver`'s language are timed against.
    pub fn pace_setter(&self, driver: &dyn Driver) -> Result<Option<Runner<'a>>> {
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

    /// Never the oracle, which is a brute force; and `main`'s namesake before any other.
    fn reference_in(&self, driver: &dyn Driver, main: &Arc<Source>) -> Result<Option<Arc<Source>>> {
        let is_in_language = |file: &str| {
            language::for_path(file).is_some_and(|its| its.facts().name == driver.facts().name)
        };
        if is_in_language(&main.name) {
            return Ok(Some(main.clone()));
        }
        let oracle = self.problem.oracle()?.map(|oracle| oracle.name);
        let mut references = self.problem.folder.read_all("reference", is_in_language)?;
        references.retain(|source| Some(&source.name) != oracle.as_ref());
        references.sort_by_key(|source| source.stem() != main.stem());
        Ok(references.into_iter().next().map(Arc::new))
    }
}

/// Fills in the judgement's time, its ratio, and whether it is slow.
pub fn compare(
    panel: &Panel,
    runner: &mut Runner,
    mut own: Timesheet,
    paper: &Paper,
    judgement: &mut Judgement,
) -> Result<()> {
    own.settle(runner)?;
    judgement.nanos = own.total();
    let Some(mut pace_setter) = panel.pace_setter(runner.driver)? else {
        return Ok(());
    };
    let cases: Vec<&Case> = own.laps.iter().map(|lap| lap.case).collect();
    let Some(pace) = time_all(&mut pace_setter, &cases)? else {
        judgement.notes.push(Note::ReferenceDoesNotFinish);
        return Ok(());
    };
    let is_rough = own.is_rough() || pace.is_rough();
    judgement.time_ratio = Some(own.total().max(1) as f64 / pace.total().max(1) as f64);
    judgement.time_ratio_error = Some(if is_rough { ROUGH_ERROR } else { USUAL_ERROR });
    let language = pace_setter.driver.facts().title;
    judgement.across_languages = (language != runner.driver.facts().title).then_some(language);
    judgement.slow = slow::find((runner, &own), (&mut pace_setter, &pace), paper)?;
    Ok(())
}

/// Nothing, unless it finishes every case.
fn time_all<'c>(runner: &mut Runner, cases: &[&'c Case]) -> Result<Option<Timesheet<'c>>> {
    make_room_for_answers(runner, cases);
    let Some(times) = runner.time_all(cases.iter().map(|case| case.arguments.as_str()))? else {
        return Ok(None);
    };
    let laps = cases.iter().zip(times);
    let mut sheet = Timesheet::new(laps.map(|(case, nanos)| Lap { case, nanos }), runner);
    sheet.settle(runner)?;
    Ok(Some(sheet))
}
