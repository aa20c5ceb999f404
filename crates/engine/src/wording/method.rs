//! What an accepted solution costs, and how it stands with the problem's rules.

use floodmark_judge::method::{Cost, Finding, Growth, Status};
use floodmark_model::problem::complexity::Complexity;
use floodmark_model::problem::method::{Level, Method};

use super::passage::{Passage, Tone};
use floodmark_judge::{Judgement, Verdict};
use floodmark_model::problem::Problem;
use floodmark_model::text::one_line;

pub const COST_LABEL: &str = "cost";

/// Timing cannot see a logarithm, and the words must not rule one out.
pub fn time_words(growth: Growth) -> String {
    match growth {
        Growth::Constant => "constant or logarithmic".to_owned(),
        Growth::WorseThanCubic => growth.name().to_owned(),
        _ => format!("about {}", growth.name()),
    }
}

fn beside_target(measured: Option<String>, target: Option<&Complexity>) -> String {
    let measured = measured.unwrap_or_else(|| "not measured".to_owned());
    match target {
        Some(target) => format!("{measured} (target {})", one_line(&target.to_string())),
        None => measured,
    }
}

/// What the time that is measured on `problem` is the time of.
pub fn time_name(problem: &Problem) -> &'static str {
    match problem.signature().is_class() {
        true => "time for each call",
        false => "time",
    }
}

fn cost_line(out: &mut Passage, problem: &Problem, cost: &Cost) {
    let Method { time, space, .. } = &problem.method;
    let what = time_name(problem);
    let time = beside_target(cost.time.map(time_words), time.as_ref());
    let space = beside_target(cost.space.map(|it| it.name().to_owned()), space.as_ref());
    let is_short = cost.excess_time.is_some() || cost.exceeds_space;
    let tone = if is_short { Tone::Warning } else { Tone::Plain };
    out.labelled(
        COST_LABEL,
        tone.of(format!("{what}: {time}; extra space: {space}")),
    );
}

/// The line that says how much too fast the time grows, if the method stage found that it does.
pub fn slow_line(judgement: &Judgement) -> Option<String> {
    let rise = judgement.cost.as_ref()?.excess_time?.in_words("as long");
    Some(format!(
        "right, but its cost grows faster than the target allows: {rise}"
    ))
}

fn rule_lines(out: &mut Passage, judgement: &Judgement) {
    let mut kept = Vec::new();
    let mut unchecked = Vec::new();
    for Finding {
        rule,
        level,
        status,
    } in &judgement.rules
    {
        let rule = one_line(rule);
        let broken = |start: &str, evidence| one_line(&format!("{start} \"{rule}\": {evidence}"));
        match (status, level) {
            (Status::Kept, _) => kept.push(rule),
            (Status::Broken(evidence), Level::Must) => {
                out.labelled("rule", Tone::Bad.of(broken("it breaks", evidence)));
            }
            (Status::Broken(evidence), Level::FollowUp) => {
                out.labelled("open", Tone::Warning.of(broken("the follow-up", evidence)));
            }
            (Status::Unchecked(obstacle), level) => {
                let kind = match level {
                    Level::Must => "rule",
                    Level::FollowUp => "follow-up",
                };
                unchecked.push(format!("not checked: the {kind} \"{rule}\", as {obstacle}"));
            }
        }
    }
    if !kept.is_empty() {
        out.labelled("kept", Tone::Plain.of(kept.join("; ")));
    }
    for line in unchecked {
        out.labelled("note", Tone::Plain.of(line));
    }
}

pub fn remarks(judgement: &Judgement) -> Passage {
    let mut out = Passage::default();
    if let Some(cost) = &judgement.cost {
        cost_line(&mut out, &judgement.problem, cost);
    }
    rule_lines(&mut out, judgement);
    if judgement.verdict == Verdict::RuleBroken {
        let text = "LeetCode would accept this, and an interviewer would not. To have it count as \
                    solved, put `rules = \"advise\"` in floodmark.toml";
        out.labelled("note", Tone::Plain.of(text));
    }
    out
}
