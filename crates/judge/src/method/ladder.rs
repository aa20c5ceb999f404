//! Inputs of every family, at sizes that each are four times the last.

use std::collections::HashMap;
use std::iter::repeat_n;
use std::rc::Rc;

use crate::generators::mix::{Family, Mix, Order};
use crate::grader::Grader;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::{Case, Problem};

/// The largest size of an input with arrays. No generator makes much more.
const LARGEST: usize = 196_608;

/// The largest size of an input of a few numbers, which is the last step that fits 32 bits.
const LARGEST_NUMBER: usize = 3 << 28;

/// How many seeds each family gets. An input of a few numbers has few families, and its cost varies more.
const SEEDS: usize = 2;
const SEEDS_FOR_NUMBERS: usize = 12;

/// A setter's shape chooses among variants by its seed, and only one of them may be the worst case.
const MORE_SEEDS_FOR_SHAPES: usize = 4;

/// A class's capacity is at least this part of its input's size, so that its calls can fill it.
const SIZE_OVER_SETTING: usize = 8;

pub struct Sample {
    /// Stands for a family and a seed. The inputs of one series are alike at every size.
    pub series: usize,
    pub case: Case,
    /// Its elements; or, for an input of a few numbers, the largest of them.
    pub size: usize,
    /// Whether it is past the problem's bounds, so that a right solution may fail on it.
    pub is_beyond_bounds: bool,
}

pub struct Ladder<'p> {
    pub problem: &'p Problem,
    /// Each series' family.
    families: Vec<Family>,
    /// About the size of the largest valid input.
    largest_valid: usize,
    pub has_only_numbers: bool,
    has_many_values: bool,
    /// By series and size.
    drawn: HashMap<(usize, usize), Option<Rc<Sample>>>,
}

fn magnitude(case: &Case) -> usize {
    let input = case.input();
    let numbers = input.iter().filter_map(|value| value.as_int());
    let largest = numbers.map(i128::unsigned_abs).max().unwrap_or(0);
    usize::try_from(largest).unwrap_or(usize::MAX)
}

impl<'p> Ladder<'p> {
    pub fn new(grader: &mut Grader, problem: &'p Problem) -> Result<Self> {
        let mix = Mix::new(grader, problem, 0)?;
        let has_only_numbers = problem.constraints.has_only_numbers();
        let seeds = match has_only_numbers {
            true => SEEDS_FOR_NUMBERS,
            false => SEEDS,
        };
        let mut shapes = mix.families();
        shapes.retain(|family| matches!(family, Family::Shape(..)));
        let rounds = repeat_n(mix.families(), seeds).chain(repeat_n(shapes, MORE_SEEDS_FOR_SHAPES));
        Ok(Self {
            problem,
            families: rounds.flatten().collect(),
            largest_valid: mix.largest,
            has_only_numbers,
            has_many_values: false,
            drawn: HashMap::new(),
        })
    }

    /// From now on, an array's values may all differ, even if the bounds leave too few for that.
    pub fn allow_many_values(&mut self) {
        self.has_many_values = true;
        self.drawn.clear();
    }

    /// They start at 3 so that none is a power of two, where a growing array has just doubled.
    pub fn sizes(&self) -> impl Iterator<Item = usize> + use<> {
        let largest = match self.has_only_numbers {
            true => LARGEST_NUMBER,
            false => LARGEST,
        };
        let steps = std::iter::successors(Some(3usize), |size| size.checked_mul(4));
        steps.take_while(move |&size| size <= largest)
    }

    /// How many inputs it has made.
    pub fn count(&self) -> usize {
        self.drawn.values().flatten().count()
    }

    pub fn all_series(&self) -> Vec<usize> {
        (0..self.families.len()).collect()
    }

    /// An input of about `size` from each of `series` that gives one. They are the same on every run.
    pub fn samples(
        &mut self,
        grader: &mut Grader,
        series: &[usize],
        size: usize,
    ) -> Result<Vec<Rc<Sample>>> {
        let keys = Vec::from_iter(series.iter().map(|&series| (series, size)));
        let mut lacking = keys.clone();
        lacking.retain(|key| !self.drawn.contains_key(key));
        if !lacking.is_empty() {
            self.draw(grader, &lacking, size)?;
        }
        let drawn = keys.iter().filter_map(|key| self.drawn.get(key)?.clone());
        Ok(drawn.collect())
    }

    fn draw(&mut self, grader: &mut Grader, keys: &[(usize, usize)], size: usize) -> Result<()> {
        let is_beyond_bounds = !self.has_only_numbers && size > self.largest_valid;
        let mut rescaled = self.problem.clone();
        if self.has_only_numbers {
            rescaled.constraints = rescaled.constraints.narrowed(size);
        } else if is_beyond_bounds {
            rescaled.constraints = rescaled.constraints.widened(size);
        }
        rescaled.constraints = rescaled
            .constraints
            .with_large_settings(size / SIZE_OVER_SETTING);
        if self.has_many_values {
            rescaled.constraints = rescaled.constraints.with_many_values(size);
        }
        let is_beyond_bounds = is_beyond_bounds || self.has_many_values;
        let orders = Vec::from_iter(keys.iter().map(|&(series, size)| Order {
            family: self.families[series].clone(),
            size,
            seed: series as u32,
            near_miss: false,
        }));
        let cases = match Mix::new(grader, &rescaled, 0)?.fill(grader, &orders) {
            Ok(cases) => cases,
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            // A setter is written for valid sizes, and may fail on others.
            Err(_) if is_beyond_bounds => vec![None; keys.len()],
            Err(error) => return Err(error),
        };
        for (&key, case) in keys.iter().zip(cases) {
            let sample = case.map(|case| Sample {
                series: key.0,
                size: match self.has_only_numbers {
                    true => magnitude(&case),
                    false => case.size,
                },
                case,
                is_beyond_bounds,
            });
            let is_of_the_size = |it: &Sample| (size / 2..=size * 5).contains(&it.size);
            self.drawn
                .insert(key, sample.filter(is_of_the_size).map(Rc::new));
        }
        Ok(())
    }
}
