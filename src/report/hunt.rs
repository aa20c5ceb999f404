//! What `stress` found.

use colored::Colorize;

use super::passage::{Coloured, Terminal};
use super::verdict::{self, labelled};
use super::{command, indent};
use floodmark_engine::measure::Stressed;
use floodmark_judge::author::stress::Hunt;
use floodmark_judge::{Failure, Judgement, Verdict};
use floodmark_model::text::{inert, one_line, plural};

/// The command that makes the failing input a stored case. `flags` are those that shaped the hunt.
fn keeping(stressed: &Stressed, failure: &Failure, flags: &[String]) -> Option<String> {
    let problem = &stressed.problem;
    let handle = problem.handle();
    if let Some(line) = verdict::paste_line(problem, failure) {
        return Some(command(&["case", "add", &handle, "--input", &line]));
    }
    let seed = stressed.seed.to_string();
    let mut words = vec![
        "stress",
        &handle,
        &stressed.source.name,
        "--seed",
        &seed,
        "--save",
    ];
    words.extend(flags.iter().map(String::as_str));
    // `--save` refuses an input that may be invalid.
    problem.not_understood.is_empty().then(|| command(&words))
}

fn details(stressed: &Stressed, hunt: &Hunt, failure: &Failure, flags: &[String]) -> String {
    let problem = &stressed.problem;
    let mut out = String::new();
    if failure.case.size < hunt.found_size {
        let ending = if hunt.minimal {
            "; nothing more can be dropped"
        } else {
            ""
        };
        out += &format!(
            "shrunk from size {} to {}{ending}\n\n",
            hunt.found_size, failure.case.size
        );
    }
    out += &format!("{}\n", verdict::failure(problem, failure).terminal());
    if let Some(hint) = &hunt.hint {
        out += &labelled("hint", &inert(&hint.to_string()).yellow().to_string());
    }
    out += &match verdict::paste_line(problem, failure) {
        Some(line) => labelled("input", &one_line(&line)),
        None => labelled("input", "too long to show; --json has it"),
    };
    if stressed.saved.is_none()
        && let Some(command) = keeping(stressed, failure, flags)
    {
        out += &labelled("keep it", &command);
    }
    out
}

pub fn hunt(stressed: &Stressed, flags: &[String]) -> String {
    let Stressed {
        problem,
        source,
        seed,
        ..
    } = stressed;
    let hunt = match &stressed.hunt {
        Ok(hunt) => hunt,
        Err(complaint) => {
            return verdict::judgement(&Judgement {
                message: Some(complaint.clone()),
                ..Judgement::new(problem, source, Verdict::CompileError, 0)
            });
        }
    };
    let name = one_line(&source.name);
    let tried = format!(
        "{} in {:.1} s, seed {seed}",
        plural(hunt.cases_run, "case"),
        hunt.seconds
    );
    let Some(failure) = &hunt.failure else {
        return format!("{}  {name}  {tried}\n", "✓ no failure".green().bold());
    };
    let badge = if problem.not_understood.is_empty() {
        verdict::badge(failure.verdict)
    } else {
        verdict::doubtful_badge(failure.verdict).bold()
    };
    let details = indent(&details(stressed, hunt, failure, flags), 2);
    format!("{badge}  {name}  after {tried}\n\n{details}")
}
