//! Holds a problem's approaches and its editorial to what a learner is promised.

use super::{Finding, Level};
use crate::approaches;
use crate::grader::Grader;
use crate::trace::worked::worked_run;
use floodmark_languages::DRIVERS;
use floodmark_languages::Python;
use floodmark_model::error::Result;
use floodmark_model::problem::Problem;
use floodmark_model::problem::approach::{self, Approach, Approaches, BRUTE_FORCE};
use floodmark_model::problem::article::{self, Part, Run};
use floodmark_model::problem::complexity::Complexity;
use floodmark_model::text::plural;

/// A longer table is not read.
const MAX_ROWS: usize = 30;

/// What is wrong with one approach. `patterns` are the names of the lessons.
fn faults_of(problem: &Problem, approach: &Approach, patterns: &[String]) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    for cost in [&approach.time, &approach.space] {
        if let Err(why) = cost.parse::<Complexity>() {
            faults.push(format!("has the cost `{cost}`: {why}"));
        }
    }
    let is_taught = patterns.contains(&approach.pattern) || approach.pattern == BRUTE_FORCE;
    let mut missing = Vec::new();
    for &driver in DRIVERS.iter().filter(|it| it.takes(problem)) {
        if approaches::code(problem, approach, driver)?.is_none() {
            missing.push(driver.facts().title);
        }
    }
    let offered = DRIVERS.iter().filter(|it| it.takes(problem)).count();
    if missing.len() == offered {
        faults.push(format!("has no file {}", approach.file("*")));
    } else if problem.is_shipped() {
        missing.retain(|&language| approach.main || language == "Python");
        faults.extend(missing.iter().map(|it| format!("has no code in {it}")));
        if !is_taught {
            let pattern = &approach.pattern;
            faults.push(format!("has the pattern `{pattern}`, which has no lesson"));
        }
    }
    let name = &approach.name;
    let named = |fault| format!("the approach `{name}` {fault}");
    Ok(faults.into_iter().map(named).collect())
}

fn check_run(grader: &mut Grader, approaches: &Approaches, run: &Run) -> Result<Finding> {
    let approach = approaches.named(run.approach)?;
    let about = format!("the worked run of `{}`", approach.name);
    let Some(source) = approaches::code(&grader.problem, approach, &Python)? else {
        return Ok(Level::Warning.saying(format!("{about} is not tried, as it has no Python")));
    };
    let rows = worked_run(grader, source, run)?.rows.len();
    let size = format!("{about} has {}", plural(rows, "row"));
    Ok(match rows {
        2..=MAX_ROWS => Level::Ok.saying(size),
        _ => Level::Failure.saying(format!(
            "{size}; choose an input and variables that give 2 to {MAX_ROWS}"
        )),
    })
}

fn check_article(grader: &mut Grader, approaches: &Approaches, file: &str) -> Result<Vec<Finding>> {
    let problem = grader.problem.clone();
    let Some(source) = problem.folder.read(file)? else {
        let missing = Level::Failure.saying(format!("{file} is missing"));
        return Ok(Vec::from_iter(problem.is_shipped().then_some(missing)));
    };
    let (mut findings, mut shown, mut has_run) = (Vec::new(), Vec::new(), false);
    for part in article::parts(&source)? {
        match part {
            Part::Code(name) => shown.push(&approaches.named(name)?.name),
            Part::Run(run) => {
                has_run = true;
                findings.push(check_run(grader, approaches, &run)?);
            }
            Part::Text(_) | Part::Slips => {}
        }
    }
    if source.shipped || problem.is_shipped() && problem.folder.read_shipped(file)?.is_none() {
        let unshown = approaches
            .all
            .iter()
            .filter(|it| !shown.contains(&&it.name));
        let unshown = unshown.map(|it| format!("{file} does not show the code of `{}`", it.name));
        let no_run = (!has_run).then(|| format!("{file} has no worked run"));
        findings.extend(unshown.chain(no_run).map(|it| Level::Failure.saying(it)));
    }
    Ok(findings)
}

/// `file` is the editorial or the lesson. A user's own problem needs only to be consistent.
pub fn check(grader: &mut Grader, file: &str, patterns: &[String]) -> Result<Vec<Finding>> {
    let problem = grader.problem.clone();
    let approaches = problem.approaches()?;
    let mut faults = Vec::new();
    if approaches.all.is_empty() && problem.is_shipped() {
        faults.push(format!("{} names no approach", approach::FILE));
    }
    for approach in &approaches.all {
        faults.extend(faults_of(&problem, approach, patterns)?);
    }
    if let Some(pace) = &approaches.pace
        && problem.folder.reference_named(pace).is_none()
    {
        faults.push(format!("the pace is `{pace}`, which is not in reference/"));
    }
    let mut findings = Vec::from_iter(faults.into_iter().map(|it| Level::Failure.saying(it)));
    match check_article(grader, &approaches, file) {
        Ok(found) => findings.extend(found),
        Err(error) => findings.push(Level::Failure.saying(format!("{file}: {error}"))),
    }
    Ok(findings)
}
