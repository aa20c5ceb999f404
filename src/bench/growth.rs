//! Sweeps the input's size over each family of inputs, and fits an exponent to the family that costs the most.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::stats;
use crate::error::Result;
use crate::judge::draw::mix::Mix;
use crate::judge::panel::Panel;
use crate::judge::runner::Runner;
use crate::judge::timing::{copies_for, time_call};
use crate::problem::Case;
use crate::value::Type;

/// Below this largest size, fixed costs hide the growth.
const MIN_LARGEST: usize = 300;
const MAX_LARGEST: usize = 50_000;
const MIN_SIZE: usize = 25;

/// The sizes halve this many times from the largest.
const STEPS: usize = 6;

/// Inputs of one family and size differ widely in cost, so several are tried, unless one takes [`LONG_NANOS`].
const DRAWS: usize = 8;
const LONG_NANOS: f64 = 2e7;

/// How many families are followed past the middle size.
const FINALISTS: usize = 3;

#[derive(Clone, Debug, Serialize)]
pub struct Growth {
    pub family: String,
    pub exponent: f64,
    /// Size and nanoseconds.
    pub points: Vec<(f64, f64)>,
}

/// The same inputs serve every solution.
pub struct Sweep {
    /// For each family, a few inputs at each size, smallest first.
    families: Vec<(String, Vec<Vec<Case>>)>,
    pub unit: &'static str,
}

impl Sweep {
    /// The inner error says why there can be no sweep.
    pub fn new(panel: &mut Panel) -> Result<std::result::Result<Self, String>> {
        let problem = panel.problem.clone();
        if !problem.not_understood.is_empty() {
            return Ok(Err(
                "some constraints are not understood, so no inputs are generated to fit growth"
                    .to_owned(),
            ));
        }
        let mut mix = Mix::new(panel, &problem, 0)?;
        let signature = problem.signature();
        let unit = match signature
            .entry()
            .params
            .iter()
            .map(|param| &param.ty)
            .max_by_key(|ty| (ty.depth(), **ty == Type::Str))
        {
            _ if signature.is_class() => "calls",
            Some(ty) if ty.holds(&Type::Tree) || ty.holds(&Type::Linked) => "nodes",
            Some(ty) if ty.is_grid() => "cells",
            Some(ty) if *ty.leaf() == Type::Str => "characters",
            _ => "elements",
        };
        if mix.largest < MIN_LARGEST {
            return Ok(Err(format!(
                "the constraints allow only about {} {unit}, too few to fit growth",
                mix.largest
            )));
        }
        let sizes: Vec<usize> = (0..STEPS)
            .rev()
            .map(|step| mix.largest.min(MAX_LARGEST) >> step)
            .filter(|&size| size >= MIN_SIZE)
            .collect();
        let mut families = Vec::new();
        for family in mix.families() {
            let mut steps = Vec::new();
            for &size in &sizes {
                let mut drawn = mix.draw(panel, &vec![(family.clone(), size); DRAWS])?;
                drawn.retain(|case| case.size * 2 > size);
                steps.push(drawn);
            }
            families.push((family.name().to_owned(), steps));
        }
        Ok(Ok(Self { families, unit }))
    }

    /// The size and time of the slowest of `cases`, or nothing if one does not finish.
    fn point(runner: &mut Runner, cases: &[Case]) -> Result<Option<(f64, f64)>> {
        let mut tried: Vec<(&Case, f64)> = Vec::new();
        for case in cases {
            let Some(nanos) = time_call(runner, &case.arguments, 1)? else {
                return Ok(None);
            };
            tried.push((case, nanos));
            if nanos > LONG_NANOS {
                break;
            }
        }
        // One call may have been disturbed, so the two slowest are timed again if they are short.
        tried.sort_by(|a, b| b.1.total_cmp(&a.1));
        tried.truncate(2);
        for (case, nanos) in &mut tried {
            for _ in 0..if *nanos < LONG_NANOS / 4.0 { 2 } else { 0 } {
                *nanos = nanos
                    .min(time_call(runner, &case.arguments, copies_for(*nanos))?.unwrap_or(*nanos));
            }
        }
        Ok(tried
            .into_iter()
            .map(|(case, nanos)| (case.size as f64, nanos))
            .max_by(|a, b| a.1.total_cmp(&b.1)))
    }

    /// Every family is tried at the smaller sizes. The costliest go on, while there is time.
    pub fn measure(&self, runner: &mut Runner, time: Duration) -> Result<Option<Growth>> {
        let started = Instant::now();
        let steps = self.families.first().map_or(0, |(_, steps)| steps.len());
        let mut curves: Vec<(usize, Vec<(f64, f64)>)> = (0..self.families.len())
            .map(|family| (family, Vec::new()))
            .collect();
        for step in 0..steps {
            for (family, points) in &mut curves {
                points.extend(Self::point(runner, &self.families[*family].1[step])?);
            }
            // By two sizes, so that one lucky draw does not choose the family and then tilt its slope.
            let cost = |points: &[(f64, f64)]| {
                (
                    points.len(),
                    points
                        .iter()
                        .rev()
                        .take(2)
                        .map(|(_, nanos)| *nanos as u128)
                        .product::<u128>(),
                )
            };
            curves.sort_by_key(|(_, points)| std::cmp::Reverse(cost(points)));
            let late = started.elapsed() > time;
            if late && step >= 3 {
                break;
            } else if late || step >= 2 {
                curves.truncate(if late { 1 } else { FINALISTS });
            }
        }
        Ok(curves.into_iter().find_map(|(family, points)| {
            Some(Growth {
                family: self.families[family].0.clone(),
                exponent: stats::exponent(&points)?,
                points,
            })
        }))
    }
}
