//! The cases that solutions are judged on, and how much passing them proves.

use std::sync::Arc;

use serde::Serialize;

use super::draw::recipes::expand;
use super::draw::sweep::{self, Reach};
use super::panel::Panel;
use super::remark::Note;
use super::trial;
use crate::error::{Error, Result};
use crate::problem::cases::{Maker, Suite};
use crate::problem::{Case, Problem, shown};

#[derive(Clone, Debug, Default)]
pub enum Selection {
    #[default]
    Everything,
    Examples,
    Named(String),
    /// An input as LeetCode shows it.
    Input(String),
}

/// What a verdict rests on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Strength {
    Full,
    /// Some promise about the input is not understood, so generated inputs decide nothing.
    Partial,
    /// Only cases that were written or chosen by hand have answers.
    Examples,
}

impl Strength {
    /// As JSON and the history spell it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Partial => "partial",
            Self::Examples => "examples",
        }
    }

    fn of<'c>(problem: &Problem, mut cases: impl Iterator<Item = &'c Case>) -> Self {
        if !cases.any(|case| is_generated(case) && case.expected.is_some()) {
            Self::Examples
        } else if problem.not_understood.is_empty() {
            Self::Full
        } else {
            Self::Partial
        }
    }
}

pub fn is_swept(case: &Case) -> bool {
    case.origin.maker == Maker::Sweep
}

pub fn is_generated(case: &Case) -> bool {
    case.origin.maker != Maker::Person
}

/// Whether `case` may break a promise about the input.
pub fn may_be_invalid(problem: &Problem, case: &Case) -> bool {
    case.origin.unverified || is_generated(case) && !problem.not_understood.is_empty()
}

pub struct Exam {
    pub suite: Suite,
    /// Tried after the stored cases. One with no expected value can only crash or pass a limit.
    pub sweep: Vec<Case>,
    pub strength: Strength,
    /// Why it proves less than it might.
    pub caveats: Vec<Note>,
    /// Whether its one case was asked for, and so decides even if it may be invalid.
    pub(super) is_one_case: bool,
}

/// Some of an exam's cases, each kind smallest first.
pub struct Paper<'e> {
    pub stored: Vec<&'e Case>,
    pub sweep: Vec<&'e Case>,
}

impl Exam {
    pub fn set(panel: &mut Panel, selection: &Selection) -> Result<Self> {
        let mut exam = Self {
            suite: select(panel, selection)?,
            sweep: Vec::new(),
            strength: Strength::Examples,
            caveats: Vec::new(),
            is_one_case: matches!(selection, Selection::Named(_) | Selection::Input(_)),
        };
        if !matches!(selection, Selection::Everything) {
            return Ok(exam);
        }
        exam.caveats
            .extend(dismiss_wrong_reference(panel, &exam.suite)?);
        match sweep(panel, &exam.suite) {
            Ok(sweep) => exam.sweep = sweep,
            Err(error) => exam.caveats.push(Note::NoSweep(error.to_string())),
        }
        let problem = &panel.problem;
        exam.strength = Strength::of(problem, exam.suite.cases.iter().chain(&exam.sweep));
        match exam.strength {
            Strength::Full => {}
            Strength::Partial => exam.caveats.push(Note::NotUnderstood {
                promises: problem.not_understood.clone(),
                manifest: shown(&problem.folder.path.join(crate::problem::MANIFEST)),
            }),
            Strength::Examples => exam.caveats.push(examples_note(panel)?),
        }
        Ok(exam)
    }

    /// The cases that decide the verdict.
    pub fn deciding(&self, problem: &Problem) -> Paper<'_> {
        self.paper(|case| self.is_one_case || !may_be_invalid(problem, case))
    }

    pub fn doubtful(&self, problem: &Problem) -> Paper<'_> {
        self.paper(|case| !self.is_one_case && may_be_invalid(problem, case))
    }

    fn paper(&self, wanted: impl Fn(&Case) -> bool) -> Paper<'_> {
        Paper {
            stored: trial::in_order(self.suite.cases.iter().filter(|case| wanted(case))),
            sweep: trial::in_order(self.sweep.iter().filter(|case| wanted(case))),
        }
    }
}

/// The selected stored cases, validated and with their answers; or a case of the sweep, by name.
pub fn select(panel: &mut Panel, selection: &Selection) -> Result<Suite> {
    let problem = panel.problem.clone();
    let only = |case| Suite {
        cases: vec![case],
        ..Suite::default()
    };
    let mut suite = match selection {
        Selection::Everything => problem.suite()?,
        Selection::Examples => problem.suite_of(|stem| stem == "examples")?,
        Selection::Named(name) => {
            let mut stored = problem.suite()?;
            if stored.cases.iter().all(|case| case.name != *name) {
                expand(panel, &mut stored)?;
            }
            if let Some(case) = swept_case(panel, &stored, name)? {
                return Ok(only(case));
            }
            only(stored.find(&problem, name)?.clone())
        }
        Selection::Input(text) => only(panel.case_from_text(text, "--input")?),
    };
    let is_named = matches!(selection, Selection::Named(_));
    let decides = |case: &Case| is_named || !may_be_invalid(&problem, case);
    if !suite.cases.iter().any(decides) {
        return Err(Error::new(
            format!("{} has no cases to run", problem.name()),
            format!("add one with `floodmark case add {}`", problem.handle()),
        ));
    }
    panel.complete(&mut suite.cases)?;
    expand(panel, &mut suite)?;
    Ok(suite)
}

fn swept_case(panel: &mut Panel, stored: &Suite, name: &str) -> Result<Option<Case>> {
    if !name.starts_with("sweep-") || stored.cases.iter().any(|case| case.name == name) {
        return Ok(None);
    }
    dismiss_wrong_reference(panel, stored)?;
    Ok(sweep(panel, stored)?
        .into_iter()
        .find(|case| case.name == name))
}

fn sweep(panel: &mut Panel, stored: &Suite) -> Result<Vec<Case>> {
    // With neither, nothing says which inputs a solution must cope with.
    if panel.problem.constraint_lines.is_empty() && panel.reference_source.is_none() {
        return Ok(Vec::new());
    }
    let is_shipped = |case: &Case| is_generated(case) && case.origin.shipped;
    let reach = if stored.recipes.is_empty() && !stored.cases.iter().any(is_shipped) {
        Reach::FullSize
    } else {
        Reach::Small
    };
    let mut cases = sweep::cases(panel, reach)?;
    if lacks_checker(panel)? {
        cases.iter_mut().for_each(|case| case.expected = None);
    }
    Ok(cases)
}

/// Whether an answer that differs from the reference's may still be right, and nothing can tell.
fn lacks_checker(panel: &mut Panel) -> Result<bool> {
    Ok(panel.problem.comparison.checker && !panel.setter.has("check")?)
}

/// A reference that a user supplied is not believed if it gets an example wrong.
fn dismiss_wrong_reference(panel: &mut Panel, suite: &Suite) -> Result<Option<Note>> {
    let Some(source) = panel.reference_source.as_ref().map(Arc::clone) else {
        return Ok(None);
    };
    if source.shipped || lacks_checker(panel)? {
        return Ok(None);
    }
    let is_example = |case: &&Case| case.origin.stem == "examples";
    for case in suite.cases.iter().filter(is_example) {
        let outcome = panel.reference("the sweep")?.call(&case.arguments)?;
        let failure = panel.grade(case, outcome)?;
        if failure.is_some_and(|failure| !failure.verdict.is_a_limit()) {
            panel.reference_source = None;
            return Ok(Some(Note::ReferenceIsWrong {
                file: source.name.clone(),
                case: case.name.clone(),
            }));
        }
    }
    Ok(None)
}

fn examples_note(panel: &mut Panel) -> Result<Note> {
    let folder = panel.problem.folder.path.clone();
    Ok(if panel.reference_source.is_none() {
        Note::NeedsReference {
            folder: shown(&folder.join("reference")),
        }
    } else if lacks_checker(panel)? {
        Note::NeedsChecker {
            folder: shown(&folder),
        }
    } else {
        Note::NothingGenerated
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::cases::Origin;
    use crate::problem::manifest::from_text;
    use crate::value::Value;

    fn problem(extra: &str) -> Problem {
        from_text(&format!("function = 'f(n: i32) -> i32'\n{extra}")).unwrap()
    }

    fn case(stem: &str, expected: Option<Value>) -> Case {
        let origin = Origin {
            maker: match stem {
                "generated" => Maker::Search,
                "sweep" => Maker::Sweep,
                _ => Maker::Person,
            },
            ..Origin::default()
        };
        Case {
            expected: expected.map(Into::into),
            origin: Arc::new(origin),
            ..Case::default()
        }
    }

    #[test]
    fn only_generated_answers_make_a_verdict_stronger_than_its_examples() {
        let (plain, unclear) = (problem(""), problem("not_understood = ['n is prime']"));
        let strength = |problem, stem, expected| {
            let cases = [case("examples", Some(Value::Int(1))), case(stem, expected)];
            Strength::of(problem, cases.iter())
        };
        let answer = || Some(Value::Int(1));
        assert_eq!(strength(&plain, "generated", answer()), Strength::Full);
        assert_eq!(strength(&plain, "sweep", answer()), Strength::Full);
        assert_eq!(strength(&unclear, "sweep", answer()), Strength::Partial);
        assert_eq!(strength(&plain, "sweep", None), Strength::Examples);
        assert_eq!(strength(&unclear, "custom", answer()), Strength::Examples);
    }

    #[test]
    fn a_promise_that_is_not_understood_casts_doubt_on_generated_cases_alone() {
        let (plain, unclear) = (problem(""), problem("not_understood = ['n is prime']"));
        assert!(may_be_invalid(&unclear, &case("generated", None)));
        assert!(may_be_invalid(&unclear, &case("sweep", None)));
        assert!(!may_be_invalid(&unclear, &case("custom", None)));
        assert!(!may_be_invalid(&plain, &case("sweep", None)));
    }
}
