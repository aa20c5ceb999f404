//! Inputs that are aimed at one solution: made of its own constants, or of the shapes that make it work hardest.
//!
//! Whatever comes out of here keeps the constraints, but the problem's setter has yet to see it.

mod cells;
mod changes;
mod enlarge;
mod exhaustive;
mod palette;
mod script;
#[cfg(test)]
mod tests;

pub use enlarge::Enlargement;
pub use script::Script;

use super::form::Form;
use super::sample::Sampler;
use crate::constraint::Constraints;
use crate::constraint::ranges::{Measure, Quantity};
use crate::value::Input;
use floodmark_runtime::setter::Rng;

/// What a solution's source spells out.
#[derive(Clone, Debug, Default)]
pub struct Constants {
    pub numbers: Vec<i128>,
    /// Strings, and characters as strings of one letter.
    pub texts: Vec<String>,
}

impl Constants {
    /// The numbers that ordinary small inputs would seldom hit by chance.
    pub fn unusual_numbers(&self) -> impl Iterator<Item = i128> {
        const COMMON: std::ops::RangeInclusive<i128> = -2..=4;
        self.numbers
            .iter()
            .copied()
            .filter(|it| !COMMON.contains(it))
    }

    /// One of the numbers, perhaps negated or off by one, as `>` and `>=` need different inputs.
    fn number(&self, rng: &mut Rng) -> Option<i128> {
        let unusual = Vec::from_iter(self.unusual_numbers());
        let from = if unusual.is_empty() || rng.chance(20) {
            &self.numbers
        } else {
            &unusual
        };
        let number = *from.get(rng.below(from.len()))?;
        Some(match rng.below(10) {
            0 => number.saturating_neg(),
            1 | 2 => number.saturating_add(1),
            3 | 4 => number.saturating_sub(1),
            _ => number,
        })
    }
}

/// A length or a lone number, and the value that it is to have.
#[derive(Clone, Debug, PartialEq)]
pub struct Pin {
    quantity: Quantity,
    pub value: i128,
}

impl Pin {
    pub fn is_a_length(&self) -> bool {
        self.quantity.measure == Measure::Length
    }
}

pub struct Aimer<'a> {
    sampler: Sampler<'a>,
    pub constants: Constants,
}

impl<'a> Aimer<'a> {
    pub fn new(sampler: Sampler<'a>, constants: Constants) -> Self {
        Self { sampler, constants }
    }

    fn constraints(&self) -> &'a Constraints {
        self.sampler.constraints
    }

    /// `input`, mended where it breaks a constraint; or nothing, if it cannot be.
    fn made_valid(&self, mut input: Input) -> Option<Input> {
        let constraints = self.constraints();
        let conforms = |input: &mut Input| constraints.signature.conform_input(input).is_ok();
        let is_valid = conforms(&mut input)
            && constraints.repair(&mut input)
            && conforms(&mut input)
            && constraints.check(&input).is_ok();
        is_valid.then_some(input)
    }

    /// Each way in which an unusual constant, or one more, can be a length or a lone number. The
    /// constants themselves come first.
    pub fn pins(&self) -> Vec<Pin> {
        let mut pins = Vec::new();
        for offset in [0, 1] {
            for (quantity, (low, high)) in &self.sampler.ranges().known {
                if !self.is_lone(quantity) && quantity.measure != Measure::Length {
                    continue;
                }
                for constant in self.constants.unusual_numbers() {
                    let pin = Pin {
                        quantity: quantity.clone(),
                        value: constant.saturating_add(offset),
                    };
                    if (*low..=*high).contains(&pin.value) && !pins.contains(&pin) {
                        pins.push(pin);
                    }
                }
            }
        }
        pins
    }

    /// Each lone number at its least, which inputs of full size seldom have by chance.
    pub fn floors(&self) -> Vec<Pin> {
        let known = self.sampler.ranges().known.iter();
        let lone = known.filter(|(quantity, _)| self.is_lone(quantity));
        lone.map(|&(ref quantity, (value, _))| Pin {
            quantity: quantity.clone(),
            value,
        })
        .collect()
    }

    fn is_lone(&self, quantity: &Quantity) -> bool {
        let lone_variables = self.constraints().signature.entry().params.len() + 1;
        quantity.measure == Measure::Value
            && quantity.depth == 0
            && quantity.variable < lone_variables
    }

    /// An input that keeps to `pin`, and has about `size` elements unless that needs more.
    pub fn pinned(&self, rng: &mut Rng, pin: &Pin, size: usize, form: Form) -> Option<Input> {
        let sampler = self.sampler.fixing(&pin.quantity, pin.value)?;
        Some(sampler.sample(rng, size, form)?.1)
    }
}
