//! The JSON documents. Scripts rely on these keys, so they are only ever added to.

use serde_json::{Map, Value as Json, json};

use crate::author::stress::Hunt;
use crate::bench::{Benchmark, Measured, Role};
use crate::judge::{Failure, Judgement};
use crate::problem::{Case, Problem, Source};
use crate::workspace::Workspace;

/// One line: `fields` after the format's version.
pub fn document(fields: Json) -> String {
    let mut all = Map::from_iter([("version".to_owned(), json!(1))]);
    if let Json::Object(fields) = fields {
        all.extend(fields);
    }
    // These are all inside strings, where JSON allows them raw and a terminal would obey them.
    let escape = |c: char| {
        if c.is_control() {
            format!("\\u{:04x}", c as u32)
        } else {
            c.to_string()
        }
    };
    let text = Json::Object(all).to_string();
    (if text.contains(char::is_control) {
        text.chars().map(escape).collect()
    } else {
        text
    }) + "\n"
}

fn input(problem: &Problem, case: &Case) -> Json {
    Json::Object(
        problem
            .signature()
            .input_names()
            .into_iter()
            .zip(case.input())
            .map(|(name, value)| (name.to_owned(), json!(value)))
            .collect(),
    )
}

pub fn case(problem: &Problem, case: &Case) -> Json {
    json!({"name": case.name, "input": input(problem, case), "expected": case.expected, "note": case.note, "file": case.origin.file})
}

fn failure(problem: &Problem, failure: &Failure) -> Json {
    let case = &failure.case;
    json!({"case": case.name, "input": input(problem, case), "expected": case.expected, "actual": failure.actual, "message": failure.cause, "prints": failure.prints})
}

/// From the workspace, if the file is inside it.
pub fn path(workspace: &Workspace, source: &Source) -> String {
    source
        .path
        .as_ref()
        .filter(|path| path.starts_with(&workspace.root))
        .map_or_else(|| source.name.clone(), |path| workspace.relative(path))
}

pub fn judgement(workspace: &Workspace, judgement: &Judgement) -> Json {
    let problem = &judgement.problem;
    json!({
        "problem": problem.name(),
        "solution": path(workspace, &judgement.source),
        "solver": judgement.solver,
        "verdict": judgement.verdict.code(),
        "strength": judgement.strength,
        "swept": judgement.swept,
        "slow": judgement.slow,
        "doubt": judgement.doubt.as_ref().map(|doubt| failure(problem, doubt)),
        "time_ratio_error": judgement.time_ratio_error,
        "passed": judgement.passed,
        "total": judgement.total,
        "skipped": judgement.skipped,
        "time_ms": (judgement.nanos > 0).then_some(judgement.nanos as f64 / 1e6),
        "peak_memory_bytes": judgement.peak_memory,
        "time_ratio": judgement.time_ratio,
        "across_languages": judgement.across_languages.is_some(),
        "failure": judgement.failure.as_ref().map(|found| failure(problem, found)),
        "shrunk": judgement.shrunk.as_ref().map(|shrunk| failure(problem, shrunk)),
        "message": judgement.message,
        "hint": (!judgement.hints.is_empty()).then(|| Vec::from_iter(judgement.hints.iter().map(ToString::to_string)).join("\n")),
        "notes": judgement.notes,
    })
}

pub fn hunt(problem: &Problem, hunt: &Hunt, seed: u64) -> Json {
    json!({
        "cases_run": hunt.cases_run,
        "seed": seed,
        "failure": hunt.failure.as_ref().map(|found| failure(problem, found)),
        "verdict": hunt.failure.as_ref().map(|found| found.verdict.code()),
        "minimal": hunt.minimal,
        "hint": hunt.hint,
        "seconds": hunt.seconds,
        "not_understood": problem.not_understood,
    })
}

/// `unfit` are the solutions that were not accepted, and so not timed.
pub fn benchmark(
    workspace: &Workspace,
    benchmark: Option<&Benchmark>,
    unfit: &[Judgement],
) -> Json {
    let row = |row: &Measured| {
        let pairing = row.pairing.as_ref();
        json!({
            "solution": path(workspace, &row.source),
            "solver": row.solver,
            "verdict": "accepted",
            "time_ratio": row.ratio(),
            "interval": pairing.map_or((row.ratio(), row.ratio()), |pairing| pairing.estimate.interval),
            "exponent": row.growth.as_ref().map(|growth| growth.exponent),
            "noisy": pairing.is_some_and(|pairing| pairing.estimate.noisy),
            "across_languages": row.across_languages,
            "peak_heap_bytes": row.peak_heap,
            "cases_timed": pairing.map(|pairing| pairing.cases),
            "worst_case": pairing.map(|pairing| json!({"case": pairing.worst.0, "time_ratio": pairing.worst.1})),
            "growth": row.growth,
        })
    };
    let rows = |own: bool| {
        benchmark
            .iter()
            .flat_map(|benchmark| &benchmark.rows)
            .filter(move |measured| (measured.role == Role::Solution) == own)
            .map(row)
    };
    let failed = unfit.iter().map(|unfit| {
        let mut result = judgement(workspace, unfit);
        (result["interval"], result["exponent"]) = (Json::Null, Json::Null);
        result
    });
    json!({"results": rows(true).chain(failed).collect::<Vec<_>>(), "references": rows(false).collect::<Vec<_>>(), "no_growth": benchmark.and_then(|benchmark| benchmark.unit.as_ref().err())})
}
