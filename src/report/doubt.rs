//! The commands that settle an `undecided` verdict.

use serde::Serialize;

use super::command;
use floodmark_judge::remark::Note;
use floodmark_judge::{Judgement, Verdict};

#[derive(Serialize)]
pub struct Settlements {
    valid: String,
    invalid: String,
    /// Offered only once an input has been ruled out, and the solution has failed another.
    all_invalid: Option<String>,
    /// Settles every such input at once, where the doubt comes from a promise that is not understood.
    promises: Option<String>,
}

pub fn settlements(judgement: &Judgement) -> Option<Settlements> {
    let failure = judgement
        .failure
        .as_ref()
        .filter(|_| judgement.verdict == Verdict::Undecided)?;
    let (problem, case) = (&judgement.problem.handle(), &failure.case.name);
    let follows_a_ruling = |note: &Note| {
        matches!(
            note,
            Note::MayBeInvalid {
                follows_a_ruling: true,
                ..
            }
        )
    };
    let all_invalid = [
        "case",
        "invalid",
        problem,
        "--failed-by",
        &judgement.source.name,
    ];
    let has_promises = !judgement.problem.not_understood.is_empty();
    Some(Settlements {
        promises: has_promises.then(|| command(&["problem", "promises", problem])),
        valid: command(&["case", "valid", problem, case]),
        invalid: command(&["case", "invalid", problem, case]),
        all_invalid: judgement
            .notes
            .iter()
            .any(follows_a_ruling)
            .then(|| command(&all_invalid)),
    })
}

/// The commands that settle an undecided verdict. Any other verdict has none.
pub fn how_to_settle(judgement: &Judgement) -> Option<String> {
    let settlements = settlements(judgement)?;
    let mut text = format!(
        "if the problem allows this input:\n  {}\nif it does not:\n  {}",
        settlements.valid, settlements.invalid
    );
    if let Some(command) = settlements.all_invalid {
        text += &format!(
            "\nif LeetCode accepts this very file, so that every input that it fails is invalid:\n  {command}"
        );
    }
    if let Some(command) = settlements.promises {
        text += &format!("\nto say what the promises mean, once for all inputs:\n  {command}");
    }
    Some(text)
}
