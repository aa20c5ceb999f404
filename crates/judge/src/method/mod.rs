//! The last stage of a verdict: what a right solution costs, and whether it keeps the rules.
//!
//! A rule is broken only on certain evidence. Where the evidence falls short, it is unchecked.

mod growth;
mod ladder;
mod source;
mod space;
mod time;
mod unchanged;
mod wording;

use floodmark_model::problem::complexity::Complexity;
pub use floodmark_model::problem::method::Enforcement;
use floodmark_model::problem::method::{Demand, Level, Rule};
use serde::Serialize;

pub use self::growth::{Growth, Rise};
use self::ladder::Ladder;
use self::source::Reading;
use crate::grader::Grader;
use crate::runner::Runner;
use crate::{Judgement, Slow, Strength, Verdict};
use floodmark_model::error::Result;
use floodmark_model::problem::{Case, Problem};
use floodmark_model::value::interface;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cost {
    /// For a class, the time of one call. Nothing where it could not be measured.
    pub time: Option<Growth>,
    /// The heap beyond the input and the answer.
    pub space: Option<Growth>,
    /// How the time rose, if it is certain that it grows faster than the target allows.
    pub excess_time: Option<Rise>,
    pub exceeds_space: bool,
}

/// Why a rule is broken.
#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    /// The evidence is this line of the solution.
    Code {
        line: usize,
        text: String,
    },
    Time(Rise),
    Space(Rise),
    /// An argument before the call and after it.
    Changed {
        name: String,
        before: String,
        after: String,
    },
}

/// Why a rule could not be checked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// It is in words of the problem's own.
    InWords,
    /// The measurements did not settle it.
    Unclear,
    /// The solution's language does not report what is needed.
    Language,
    /// The solution recurses, and its stack is not measured.
    Recursion,
    /// The syntax tree does not settle it.
    Unreadable,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Kept,
    Broken(Evidence),
    Unchecked(Obstacle),
}

/// How a solution stands with one rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub rule: String,
    pub level: Level,
    pub status: Status,
}

impl Finding {
    pub fn is_broken(&self, level: Level) -> bool {
        self.level == level && matches!(self.status, Status::Broken(_))
    }
}

impl Serialize for Finding {
    fn serialize<S: serde::Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        let (status, reason) = match &self.status {
            Status::Kept => ("kept", None),
            Status::Broken(evidence) => ("broken", Some(evidence.to_string())),
            Status::Unchecked(obstacle) => ("unchecked", Some(obstacle.to_string())),
        };
        let line = match self.status {
            Status::Broken(Evidence::Code { line, .. }) => Some(line),
            _ => None,
        };
        let (rule, level) = (&self.rule, self.level);
        serde_json::json!({
            "rule": rule, "level": level, "status": status, "line": line, "reason": reason
        })
        .serialize(out)
    }
}

fn is_on_a_grid(problem: &Problem) -> bool {
    let constraints = &problem.constraints;
    (0..constraints.variables.len()).any(|at| constraints.is_grid(at))
}

/// The power of the input's size that `complexity` allows.
fn allowed_power(problem: &Problem, complexity: &Complexity) -> f64 {
    complexity.power(is_on_a_grid(problem))
}

/// All that is known of one solution.
struct Examination<'e> {
    problem: &'e Problem,
    reading: Reading,
    time: time::Measured,
    space: space::Measured,
}

impl Examination<'_> {
    fn time_status(&self, most: f64) -> Status {
        match (self.time.growth, &self.time.excess) {
            (Some(growth), _) if growth.power() <= most => Status::Kept,
            (_, Some(excess)) => Status::Broken(Evidence::Time(excess.rise)),
            _ => Status::Unchecked(Obstacle::Unclear),
        }
    }

    fn space_status(&self, most: f64) -> Status {
        match (self.space, self.space()) {
            (Ok((growth, rise)), _) if growth.power() > most => {
                Status::Broken(Evidence::Space(rise))
            }
            (_, Ok(_)) => Status::Kept,
            (_, Err(obstacle)) => Status::Unchecked(obstacle),
        }
    }

    /// How its space grows. A recursion's stack may be as deep as the input is long.
    fn space(&self) -> std::result::Result<Growth, Obstacle> {
        match self.space.map(|(growth, _)| growth) {
            Ok(growth) if growth < Growth::Linear && self.reading.is_recursive => {
                Err(Obstacle::Recursion)
            }
            other => other,
        }
    }

    fn status(&self, rule: &Rule, runner: &Runner, cases: &[&Case]) -> Result<Status> {
        let power = |complexity| allowed_power(self.problem, complexity);
        let reading = self.problem.interface.call().map(|call| call.reading);
        // The judge reads the answer in the way that these rules ask for, so an accepted one keeps them.
        let kept_if = |is_judged| match is_judged {
            true => Status::Kept,
            false => Status::Unchecked(Obstacle::InWords),
        };
        Ok(match &rule.demand {
            Demand::Time(time) => self.time_status(power(time)),
            Demand::Space(space) => self.space_status(power(space)),
            Demand::InPlace => self.space_status(Growth::SquareRoot.power()),
            Demand::InputUnchanged => unchanged::check(runner, cases)?,
            Demand::ChangeInput => kept_if(self.problem.signature().answer().changed().is_some()),
            Demand::DeepCopy => kept_if(matches!(reading, Some(interface::Reading::Copy(_)))),
            Demand::MoveNodes | Demand::Without(_) => self.reading.status(&rule.demand),
            Demand::InWords => Status::Unchecked(Obstacle::InWords),
        })
    }

    fn cost(&self) -> Cost {
        let (method, space) = (&self.problem.method, self.space().ok());
        let exceeds =
            |target| space.is_some_and(|it| it.power() > allowed_power(self.problem, target));
        let excess = self.time.excess.as_ref().filter(|_| method.time.is_some());
        Cost {
            time: self.time.growth,
            space,
            excess_time: excess.map(|excess| excess.rise),
            exceeds_space: method.space.as_ref().is_some_and(exceeds),
        }
    }
}

/// Fills in the cost and the rules of a solution that has passed `cases`, and changes its verdict
/// if it breaks a `must`. `runner` has its build for timing. Returns how many inputs it measured.
pub fn examine(
    grader: &mut Grader,
    runner: &mut Runner,
    cases: &[&Case],
    judgement: &mut Judgement,
) -> Result<usize> {
    let problem = grader.problem.clone();
    let reading = Reading::of(&problem, runner);
    let (mut time, mut inputs) = Default::default();
    let mut space = Err(Obstacle::Unclear);
    // Otherwise a generated input may be invalid, or nothing can confirm an answer.
    let can_be_measured =
        judgement.strength != Strength::Examples && problem.not_understood.is_empty();
    if can_be_measured {
        let mut ladder = Ladder::new(grader, &problem)?;
        let builder = runner.sibling(runner.entry);
        time = std::thread::scope(|scope| {
            // The build that counts the heap goes into the cache while the time is measured.
            scope.spawn(move || drop(space::counting_build(&builder)));
            time::measure(grader, runner, &mut ladder)
        })?;
        inputs = ladder.count();
        let (size, rewrites_input) = (time.largest_quick_size, reading.rewrites_input);
        space = space::measure(grader, runner, &mut ladder, size, rewrites_input)?;
    }
    let examination = Examination {
        problem: &problem,
        reading,
        time,
        space,
    };
    for rule in &problem.method.rules {
        judgement.rules.push(Finding {
            rule: rule.text.clone(),
            level: rule.level,
            status: examination.status(rule, runner, cases)?,
        });
    }
    let cost = examination.cost();
    if let Some(excess) = examination
        .time
        .excess
        .filter(|_| cost.excess_time.is_some())
    {
        let (ratio, case) = (excess.ratio, excess.input_name);
        judgement.slow.get_or_insert(Slow { ratio, case });
    }
    judgement.cost = can_be_measured.then_some(cost);
    let breaks_a_must = judgement.rules.iter().any(|it| it.is_broken(Level::Must));
    if breaks_a_must && grader.enforcement == Enforcement::Enforce {
        judgement.verdict = Verdict::RuleBroken;
    }
    Ok(inputs)
}

/// Takes back what was said of the time, if a case shows the solution slow and the ladder did not.
/// The ladder has then missed its worst case.
pub fn defer_to_slow_case(problem: &Problem, judgement: &mut Judgement) {
    let cost = judgement.cost.as_mut().filter(|_| judgement.slow.is_some());
    let Some(cost) = cost.filter(|it| it.excess_time.is_none() && problem.method.time.is_some())
    else {
        return;
    };
    cost.time = None;
    for (rule, finding) in problem.method.rules.iter().zip(&mut judgement.rules) {
        if matches!(rule.demand, Demand::Time(_)) && finding.status == Status::Kept {
            finding.status = Status::Unchecked(Obstacle::Unclear);
        }
    }
}

#[cfg(test)]
#[test]
fn a_slow_solution_is_not_said_to_keep_a_rule_on_time() {
    let manifest = "function = 'f(a: Vec<i32>) -> i32'\nmethod.must = ['O(n) time', 'no sort']";
    let problem = floodmark_model::problem::manifest::from_text(manifest).unwrap();
    let source = floodmark_model::problem::Source {
        name: "a.py".to_owned(),
        text: String::new(),
        path: None,
        shipped: false,
    };
    let (problem, source) = (std::sync::Arc::new(problem), std::sync::Arc::new(source));
    let mut judgement = Judgement::new(&problem, &source, Verdict::Accepted, 1);
    judgement.cost = Some(Cost {
        time: Some(Growth::Linear),
        ..Cost::default()
    });
    judgement
        .rules
        .extend(problem.method.rules.iter().map(|rule| Finding {
            rule: rule.text.clone(),
            level: rule.level,
            status: Status::Kept,
        }));
    let mut after = |slow| {
        judgement.slow = slow;
        defer_to_slow_case(&problem, &mut judgement);
        let kept = judgement.rules.iter().map(|it| it.status == Status::Kept);
        (judgement.cost.as_ref().unwrap().time, Vec::from_iter(kept))
    };
    assert_eq!(after(None), (Some(Growth::Linear), vec![true, true]));
    let case = "worst".to_owned();
    assert_eq!(
        after(Some(Slow { ratio: 90.0, case })),
        (None, vec![false, true])
    );
}
