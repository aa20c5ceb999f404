//! Holds a problem's references to its rules and targets, and proves that each `must` can be broken.

use std::sync::Arc;

use floodmark_model::problem::method::{self as rules, Demand};

use super::{Depth, Finding, Level};
use crate::grader::Grader;
use crate::method::{self, Evidence, Status};
use crate::runner::Runner;
use crate::{Judgement, Strength, Verdict, approaches};
use floodmark_languages::Profile;
use floodmark_languages::Python;
use floodmark_model::error::Result;
use floodmark_model::problem::approach::Approach;
use floodmark_model::problem::{Case, Problem, Source};

/// The folder of solutions that give right answers by a method that the problem forbids.
const SHORTCUTS: &str = "shortcuts";

/// How many of the smallest cases even an exponential approach finishes.
const CASES_FOR_ANY_APPROACH: usize = 5;

/// The method stage's judgement of `source`, or why there is none.
fn examine(
    grader: &mut Grader,
    source: Source,
    cases: &[&Case],
) -> Result<std::result::Result<Judgement, String>> {
    let (problem, source) = (grader.problem.clone(), Arc::new(source));
    let built = Runner::build(
        grader.tools,
        &problem,
        &source,
        Profile::Timed,
        problem.limits,
    )?;
    let Ok(mut runner) = built else {
        return Ok(Err("does not compile".to_owned()));
    };
    for case in cases {
        if grader.try_case(&mut runner, case)?.is_some() {
            return Ok(Err(format!("fails case `{}`", case.name)));
        }
    }
    let mut judgement = Judgement::new(&problem, &source, Verdict::Accepted, cases.len());
    judgement.strength = Strength::Full;
    method::examine(grader, &mut runner, cases, &mut judgement)?;
    Ok(Ok(judgement))
}

/// How grave a finding is that rests on timing alone.
fn level_of_timing(depth: Depth) -> Level {
    match depth {
        Depth::Quick => Level::Warning,
        Depth::Slow | Depth::Full => Level::Failure,
    }
}

fn is_on_time(rule: &rules::Rule) -> bool {
    matches!(rule.demand, Demand::Time(_))
}

/// What a reference falls short of. Only the main one is held to the follow-ups and the targets.
fn shortfalls(judgement: &Judgement, is_main: bool, depth: Depth) -> Vec<(Level, String)> {
    let binding = judgement.rules.iter();
    let binding = binding.filter(|it| is_main || it.level == rules::Level::Must);
    let mut found = Vec::new();
    for finding in binding {
        if let Status::Broken(evidence) = &finding.status {
            let level = match evidence {
                Evidence::Time(_) => level_of_timing(depth),
                _ => Level::Failure,
            };
            found.push((
                level,
                format!("breaks the rule `{}`: {evidence}", finding.rule),
            ));
        }
    }
    let Some(cost) = judgement.cost.as_ref().filter(|_| is_main) else {
        return found;
    };
    if let Some(rise) = cost.excess_time {
        let words = format!("misses the target time: {}", rise.in_words("as long"));
        found.push((level_of_timing(depth), words));
    }
    if let Some(space) = cost.space.filter(|_| cost.exceeds_space) {
        let words = format!("misses the target space: it is {}", space.name());
        found.push((Level::Failure, words));
    }
    found
}

/// `problem`, with an approach's costs as its targets and with no rules.
fn with_costs_of(problem: &Problem, approach: &Approach) -> Arc<Problem> {
    let mut problem = problem.clone();
    problem.method = rules::Method {
        time: approach.time.parse().ok(),
        space: approach.space.parse().ok(),
        rules: Vec::new(),
    };
    Arc::new(problem)
}

/// Measures each approach's Python against the time and the space that the approach declares.
fn declared_costs(grader: &Grader, cases: &[&Case], depth: Depth) -> Result<Vec<Finding>> {
    let (problem, mut findings) = (&grader.problem, Vec::new());
    for approach in &problem.approaches()?.all {
        let Some(source) = approaches::code(problem, approach, &Python)? else {
            continue;
        };
        let aimed = with_costs_of(problem, approach);
        let (own, targets) = (&aimed.method, &problem.method);
        // The main approach has been measured against the targets already.
        if approach.main && own.time == targets.time && own.space == targets.space {
            continue;
        }
        let mut grader = Grader::new(grader.tools, &aimed, problem.limits)?;
        // A brute force may not finish even the small cases.
        let Ok(judgement) = examine(
            &mut grader,
            source,
            &cases[..cases.len().min(CASES_FOR_ANY_APPROACH)],
        )?
        else {
            continue;
        };
        let name = &approach.name;
        for (level, what) in shortfalls(&judgement, true, depth) {
            findings.push(level.saying(format!("the approach `{name}`, by its own costs, {what}")));
        }
    }
    Ok(findings)
}

fn references(grader: &mut Grader, cases: &[&Case], depth: Depth) -> Result<Vec<Finding>> {
    let problem = grader.problem.clone();
    let supplier = grader.reference_source.as_ref().map(|it| it.name.clone());
    let oracle = problem.oracle()?.map(|it| it.name);
    let approaches = problem.approaches()?;
    let mut all_rules = problem.method.rules.iter();
    let has_a_must = all_rules.any(|it| it.level == rules::Level::Must);
    let mut findings = Vec::new();
    for source in approaches::all_references(&problem)? {
        let is_main = match approaches.of_code(source.stem()) {
            // An earlier approach may break a rule, which is then why the editorial moves on.
            Some(approach) if !approach.main => continue,
            // The main approach is one algorithm, so its Python is measured for all its languages.
            Some(_) => source.name.ends_with(".py"),
            None if supplier.as_ref() == Some(&source.name) => approaches.all.is_empty(),
            None if oracle.as_ref() == Some(&source.name) => continue,
            None => false,
        };
        // Where Rust cannot have the problem's nodes, its reference works on the case's plain fields.
        let has_no_method = !floodmark_languages::for_source(&source)?.takes(&problem);
        if has_no_method || !(is_main || has_a_must) {
            continue;
        }
        let file = format!("reference/{}", source.file_name());
        // A reference that fails a case has its own finding already.
        let Ok(judgement) = examine(grader, source, cases)? else {
            continue;
        };
        let shortfalls = shortfalls(&judgement, is_main, depth);
        if is_main && shortfalls.is_empty() {
            let cost = judgement.cost.unwrap_or_default();
            let [time, space] =
                [cost.time, cost.space].map(|it| it.map_or("not measured", |it| it.name()));
            let message =
                format!("{file}: no rule or target is missed (time: {time}; space: {space})");
            findings.push(Level::Ok.saying(message));
        }
        findings.extend(
            shortfalls
                .iter()
                .map(|(level, it)| level.saying(format!("{file} {it}"))),
        );
    }
    Ok(findings)
}

fn shortcuts(grader: &mut Grader, cases: &[&Case], depth: Depth) -> Result<Vec<Finding>> {
    let problem = grader.problem.clone();
    // Code that ignores one of the other demands gets a wrong answer, or cannot be told from the rest.
    let mut unproven = Vec::from_iter(problem.method.rules.iter().filter(|rule| {
        let needs_no_proof = [Demand::InWords, Demand::ChangeInput, Demand::DeepCopy];
        rule.level == rules::Level::Must && !needs_no_proof.contains(&rule.demand)
    }));
    let level_if_not_caught = match unproven.iter().copied().any(is_on_time) {
        true => level_of_timing(depth),
        false => Level::Failure,
    };
    let mut findings = Vec::new();
    for source in problem
        .folder
        .read_all(SHORTCUTS, floodmark_languages::is_code)?
    {
        let file = format!("{SHORTCUTS}/{}", source.file_name());
        let judgement = match examine(grader, source, cases)? {
            Ok(judgement) => judgement,
            Err(why) => {
                findings.push(Level::Failure.saying(format!("{file} {why}")));
                continue;
            }
        };
        let broken = judgement
            .rules
            .iter()
            .filter(|it| it.is_broken(rules::Level::Must));
        let broken = Vec::from_iter(broken.map(|it| it.rule.as_str()));
        unproven.retain(|rule| !broken.contains(&rule.text.as_str()));
        findings.push(match broken[..] {
            [] => level_if_not_caught.saying(format!("{file} is not found to break any rule")),
            _ => Level::Ok.saying(format!("{file}: breaks `{}`", broken.join("` and `"))),
        });
    }
    findings.extend(unproven.iter().map(|rule| {
        let level = match problem.is_shipped() {
            true if is_on_time(rule) => level_of_timing(depth),
            true => Level::Failure,
            // An import has its rules before anyone has written a shortcut for it.
            false => Level::Warning,
        };
        level.saying(format!(
            "no solution in {SHORTCUTS}/ breaks the rule `{}`",
            rule.text
        ))
    }));
    Ok(findings)
}

/// `cases` are small ones, on which every file must be right before its method is examined.
pub fn check(grader: &mut Grader, cases: &[&Case], depth: Depth) -> Result<Vec<Finding>> {
    let method = &grader.problem.method;
    let says_nothing = method.time.is_none() && method.space.is_none() && method.rules.is_empty();
    if says_nothing || grader.reference_source.is_none() {
        return Ok(Vec::new());
    }
    let mut findings = references(grader, cases, depth)?;
    findings.extend(declared_costs(grader, cases, depth)?);
    findings.extend(shortcuts(grader, cases, depth)?);
    Ok(findings)
}
