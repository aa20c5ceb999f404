//! What code returned and printed, under `run` and `debug`.

use colored::Colorize;

use super::passage::Terminal;
use super::verdict::{self, excerpt};
use super::{indent, line, values};
use floodmark_engine::debug::Call;
use floodmark_engine::run::{CaseRun, Runs};
use floodmark_judge::Verdict;
use floodmark_model::problem::{Case, Problem};
use floodmark_model::text::{one_line, plural};

/// Prints are what `run` is for, so it shows far more of them than a verdict does.
const MAX_PRINT_LINES: usize = 200;
const MAX_MESSAGE_LINES: usize = 60;

fn one_run(problem: &Problem, run: &CaseRun) -> String {
    let mut heading = one_line(&run.case.name).bold().to_string();
    if let Some(solver) = &run.solver {
        heading += &format!(" ({})", one_line(solver));
    }
    match run.matches {
        Some(true) => heading += &format!("  {}", "as expected".green()),
        Some(false) => heading += &format!("  {}", "not as expected".red()),
        None => {}
    }
    let mut body = values::input(problem, &run.case.input(), None).terminal();
    if !run.prints.is_empty() {
        body += &line("printed".dimmed().to_string());
        body += &indent(&excerpt(&run.prints, MAX_PRINT_LINES), 2);
    }
    match &run.answer {
        Ok(actual) => body += &values::answer(problem, "returned", actual).terminal(),
        Err(cause) => {
            let complaint = excerpt(&cause.to_string(), MAX_MESSAGE_LINES);
            body.extend(complaint.lines().map(|text| line(text.red().to_string())));
        }
    }
    if let Some(expected) = &run.case.answer() {
        body += &values::answer(problem, "expected", expected).terminal();
    }
    format!("\n{heading}\n{}", indent(&body, 2))
}

pub fn runs(all: &Runs) -> String {
    let mut out = line(one_line(&all.source.name).dimmed().to_string());
    if let Some(complaint) = &all.rejection {
        out += &format!("\n{}", excerpt(complaint, MAX_MESSAGE_LINES));
    }
    out.extend(all.runs.iter().map(|run| one_run(&all.problem, run)));
    if all.skipped > 0 {
        out += &format!(
            "\n{} left after the time-out\n",
            plural(all.skipped, "input")
        );
    }
    out
}

/// What `debug` is about to run.
pub fn calling(problem: &Problem, case: &Case) -> String {
    let input = indent(&values::input(problem, &case.input(), None).terminal(), 2);
    format!("case {}\n{input}\n", one_line(&case.name))
}

/// What one solution did under `debug`.
pub fn called(problem: &Problem, call: &Call) -> String {
    let name = one_line(&call.name);
    match &call.outcome {
        Ok(answer) => {
            let (badge, answer) = (
                verdict::badge(Verdict::Accepted),
                values::short(answer, 200),
            );
            format!("\n{badge}  {name}  it returned {answer}\n")
        }
        Err(failure) => {
            let outcome = indent(&verdict::outcome(problem, failure).terminal(), 2);
            format!("\n{}  {name}\n\n{outcome}", verdict::badge(failure.verdict))
        }
    }
}
