//! The mix of generators that `problem generate`, `stress` and `bench` all draw from.

use std::rc::Rc;

use crate::error::{Error, Result};
use crate::inputs::grid::layout_name;
use crate::inputs::mutate;
use crate::inputs::sample::{Form, Sampler};
use crate::judge::panel::Panel;
use crate::problem::{Case, Problem};
use crate::runtime::setter::{Layout, Rng};
use crate::value::{Input, Value};

/// A valid input. Its case is named after the generator that made it.
pub type Draft = Case;

/// One generator of the mix.
#[derive(Clone, Debug)]
pub enum Family<'a> {
    Sampled(Form<'a>),
    /// A setter's shape: its position and name.
    Shape(usize, Rc<str>),
}

impl Family<'_> {
    pub fn name(&self) -> &str {
        match self {
            Self::Sampled(Form::Any) => "random",
            Self::Sampled(Form::Wide) => "wide",
            Self::Sampled(Form::Tall) => "tall",
            Self::Sampled(Form::Maze(layout)) => layout_name(*layout),
            Self::Sampled(Form::Edge(_)) => "bound",
            Self::Shape(_, name) => name,
        }
    }
}

pub struct Mix<'p> {
    problem: &'p Problem,
    sampler: Sampler<'p>,
    shapes: Vec<Family<'static>>,
    pub rng: Rng,
    /// About the size of the largest input.
    pub largest: usize,
}

/// Answers that are alike for the purpose of spreading cases: small numbers one by one, larger ones by half-octave.
pub fn answer_class(answer: &Value) -> i64 {
    let scale = |n: i128| {
        let size = n.unsigned_abs();
        n.signum() as i64
            * if size < 8 {
                size as i64
            } else {
                2 + i64::from(size.saturating_mul(size).ilog2())
            }
    };
    match answer {
        Value::Int(n) => scale(*n),
        Value::Float(x) => scale(*x as i128),
        Value::Bool(b) => i64::from(*b),
        Value::Str(text) => scale(text.len() as i128),
        _ => scale(answer.items().len() as i128),
    }
}

impl<'p> Mix<'p> {
    pub fn new(panel: &mut Panel, problem: &'p Problem, seed: u64) -> Result<Self> {
        let shapes = panel
            .setter
            .shapes()?
            .into_iter()
            .map(|(entry, name)| Family::Shape(entry, name.into()))
            .collect();
        let sampler = Sampler::new(&problem.constraints, problem.roles.as_ref());
        Ok(Self {
            problem,
            largest: sampler.largest_size(),
            sampler,
            shapes,
            rng: Rng::new(seed),
        })
    }

    /// Every generator whose inputs are of one kind at any size.
    pub fn families(&self) -> Vec<Family<'static>> {
        let has_maze =
            self.problem
                .constraints
                .variables
                .iter()
                .enumerate()
                .any(|(at, variable)| {
                    variable.ty.is_grid() && self.problem.constraints.options(at).is_some()
                });
        let mazes = Layout::ALL
            .iter()
            .filter(|_| has_maze)
            .map(|layout| Family::Sampled(Form::Maze(*layout)));
        [Family::Sampled(Form::Any)]
            .into_iter()
            .chain(mazes)
            .chain(self.shapes.iter().cloned())
            .collect()
    }

    /// A generator at random, and a size in `sizes`.
    pub fn order(&mut self, sizes: std::ops::RangeInclusive<usize>) -> (Family<'static>, usize) {
        let rng = &mut self.rng;
        let family = match rng.below(100) {
            0..45 if !self.shapes.is_empty() => rng.pick(&self.shapes),
            92..96 => Family::Sampled(Form::Wide),
            96.. => Family::Sampled(Form::Tall),
            _ => Family::Sampled(Form::Any),
        };
        (
            family,
            sizes.start() + rng.below(sizes.end().saturating_sub(*sizes.start()) + 1),
        )
    }

    /// The valid inputs that come of asking each generator for one of a size.
    pub fn draw(&mut self, panel: &mut Panel, orders: &[(Family, usize)]) -> Result<Vec<Draft>> {
        let (constraints, signature) = (&self.problem.constraints, self.problem.signature());
        let (mut sampled, mut shaped, mut names) = (Vec::new(), Vec::new(), Vec::new());
        for (family, size) in orders {
            match family {
                Family::Sampled(form) => {
                    sampled.extend(self.sampler.sample(&mut self.rng, *size, *form).map(
                        |(label, input)| {
                            Case::new(
                                signature,
                                if matches!(form, Form::Wide | Form::Tall) {
                                    family.name()
                                } else {
                                    label
                                },
                                &input,
                            )
                        },
                    ))
                }
                Family::Shape(entry, name) => {
                    shaped.push((*entry, self.rng.bits(), *size));
                    names.push(name.clone());
                }
            }
        }
        let valid = |name: &str, mut input: Input| {
            (signature.conform_input(&mut input).is_ok() && constraints.check(&input).is_ok())
                .then(|| Case::new(signature, name, &input))
        };
        if let Some(repaired) = panel.setter.call("repair", &arguments(&sampled))? {
            sampled = sampled
                .iter()
                .zip(repaired)
                .filter_map(|(draft, input)| valid(&draft.name, input.into_items()))
                .collect();
        }
        sampled.extend(
            names
                .iter()
                .zip(panel.setter.draw(&shaped)?)
                .filter_map(|(name, input)| valid(name, input)),
        );
        validated(panel, sampled)
    }

    /// Up to `count` inputs one change away from `parent`, not yet seen by the setter.
    pub fn neighbours(&mut self, parent: &Case, name: &str, count: usize) -> Vec<Case> {
        let (constraints, input) = (&self.problem.constraints, parent.input());
        let tries = (0..count * 2).filter_map(|_| {
            mutate::neighbour(&mut self.rng, constraints, self.sampler.ranges(), &input)
        });
        tries
            .take(count)
            .map(|input| Case::new(&constraints.signature, name, &input))
            .collect()
    }
}

pub fn arguments(cases: &[Case]) -> Vec<&str> {
    cases.iter().map(|case| case.arguments.as_str()).collect()
}

/// Those that the setter does not object to.
pub fn validated(panel: &mut Panel, drafts: Vec<Case>) -> Result<Vec<Draft>> {
    let objections = panel.setter.validate(&arguments(&drafts))?;
    Ok(drafts
        .into_iter()
        .zip(objections)
        .filter(|(_, objection)| objection.is_none())
        .map(|(draft, _)| draft)
        .collect())
}

/// Gives each draft the reference's answer, leaving out those from the first on which it runs out of time or memory.
/// Returns too whether any were left out so.
pub fn answered(panel: &mut Panel, drafts: Vec<Draft>, job: &str) -> Result<(Vec<Case>, bool)> {
    use crate::judge::Verdict::{MemoryLimit, OutputLimit, TimeLimit};
    let outcomes = panel.reference(job)?.call_all(arguments(&drafts))?;
    let mut cases = Vec::with_capacity(drafts.len());
    for (draft, outcome) in drafts.into_iter().zip(outcomes) {
        if outcome
            .result
            .as_ref()
            .is_err_and(|fault| matches!(fault.verdict, TimeLimit | MemoryLimit | OutputLimit))
        {
            return Ok((cases, true));
        }
        match panel.typed_answer(&draft, outcome) {
            Ok(answer) => cases.push(Case {
                expected: Some(answer),
                ..draft
            }),
            // Most likely the input breaks a constraint that was not understood.
            Err(_) if !panel.problem.not_understood.is_empty() => {}
            Err(why) => {
                let line = panel.problem.signature().input_line(&draft.input());
                let what = format!(
                    "the reference fails on the valid input {}\n{why}",
                    crate::text::clip(&line, 400)
                );
                return Err(crate::error::Error::new(
                    what,
                    "correct the reference, or add the constraint that rules this input out",
                ));
            }
        }
    }
    Ok((cases, false))
}

/// The error for when no draw was valid.
pub fn nothing_drawn(problem: &Problem) -> Error {
    Error::new(
        format!("no valid input of {} could be drawn", problem.name()),
        "check that the constraints can all hold, or give setter.rs a shape or a `repair`",
    )
}
