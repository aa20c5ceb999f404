//! Changes an input so that a solution's constants turn up in it: as values, counts, differences and ratios.

use super::{Aimer, cells};
use crate::inputs::echo::{assembled, parts};
use crate::inputs::mutate::neighbour;
use crate::value::{Input, Type, Value};
use floodmark_runtime::setter::Rng;

/// Counts at which a byte overflows, whether or not the solution spells them out.
const BYTE_COUNTS: [i128; 4] = [127, 128, 255, 256];

/// An element is repeated no more often than this, so that the input stays quick to run.
const LONGEST_RUN: i128 = 1100;

/// The multipliers of the usual summaries: a sum, decimal digits, and letters.
const USUAL_BASES: [i128; 3] = [1, 10, 26];

/// Two sets whose sums agree, as do the sums of their squares and of each higher power up to the fifth.
/// That stays so when both are shifted, and they fit in an alphabet.
const POWER_TWINS: [[i128; 6]; 2] = [[0, 5, 6, 16, 17, 22], [1, 2, 10, 12, 20, 21]];

/// Every string, and every array of single values, within `value`.
fn sequences<'v>(value: &'v mut Value, found: &mut Vec<&'v mut Value>) {
    let is_flat = |items: &[Value]| items.iter().all(|it| !it.is_list() && it.size() <= 1);
    match value {
        Value::Str(_) => found.push(value),
        Value::List(items) if is_flat(items) => found.push(value),
        Value::List(items) => items.iter_mut().for_each(|item| sequences(item, found)),
        _ => {}
    }
}

/// Moves a unit between two neighbouring cells so that `a * base + b`, or `a + b * base`, is unchanged.
fn carry(rng: &mut Rng, cells: &mut [i128], base: i128) {
    let Some(at) = cells.len().checked_sub(1).filter(|&it| it > 0) else {
        return;
    };
    let at = rng.below(at);
    let (high, low) = rng.pick(&[(at, at + 1), (at + 1, at)]);
    let unit = if cells[low] >= cells[high] { 1 } else { -1 };
    cells[high] = cells[high].saturating_add(unit);
    cells[low] = cells[low].saturating_sub(base.saturating_mul(unit));
}

/// Puts each lone fraction just beside a whole number, where a test for equality and a power part ways.
fn barely_move(rng: &mut Rng, input: &mut [Value]) {
    /// With a step between these, a high power is both large and inexact, and right answers differ.
    const STEPS: [f64; 5] = [1e-13, 1e-12, 1e-11, 1e-3, 1e-2];
    for value in input {
        if let Value::Float(number) = value {
            let whole = rng.pick(&[number.round(), 1.0, -1.0]);
            *number = whole + rng.pick(&[1.0, -1.0]) * rng.pick(&STEPS);
        }
    }
}

impl Aimer<'_> {
    /// A valid input that differs from `input`, if this try gives one.
    pub fn changed(&self, rng: &mut Rng, input: &[Value]) -> Option<Input> {
        let mut changed = input.to_vec();
        match rng.below(20) {
            0..=5 => return neighbour(rng, self.constraints(), self.sampler.ranges(), input),
            6 | 7 => self.near_miss(rng, &mut changed)?,
            14 if rng.chance(20) => self.power_twins(rng, &mut changed)?,
            8 => self.plant_text(rng, &mut changed)?,
            11..=13 if input.iter().any(|it| matches!(it, Value::Float(_))) => {
                barely_move(rng, &mut changed)
            }
            9 | 10 => return self.repainted(rng, input),
            _ => self.change_cells(rng, &mut changed)?,
        }
        self.made_valid(changed).filter(|changed| changed != input)
    }

    /// An input of the same shape, in which most variables are drawn afresh from a few values.
    pub fn repainted(&self, rng: &mut Rng, input: &[Value]) -> Option<Input> {
        let (constraints, mut changed) = (self.constraints(), input.to_vec());
        let lengths = Vec::from_iter(input.iter().map(|it| parts(it).len()).filter(|&it| it > 1));
        for variable in 0..constraints.variables.len() {
            let has_structure = constraints
                .structures
                .iter()
                .any(|it| it.subject == variable);
            if rng.chance(if has_structure { 40 } else { 90 }) {
                let count = cells::read(constraints, &mut changed, variable).len();
                let row = self.painted(rng, variable, count, &lengths);
                cells::write(constraints, &mut changed, variable, &row);
            }
        }
        self.made_valid(changed)
    }

    /// An input of the same shape in which each argument is all one value, but for its first or last
    /// element or row. Code that repeats its work mostly does so on such an input.
    pub fn two_toned(&self, rng: &mut Rng, input: &[Value]) -> Option<Input> {
        let mut changed = input.to_vec();
        for (variable, argument) in changed.iter_mut().enumerate() {
            let [body, odd] = [(); 2].map(|()| self.plain_cell(rng, variable));
            cells::map(argument, &mut |_| body);
            let mut all = parts(argument);
            let at = rng.pick(&[0, all.len().saturating_sub(1)]);
            if let Some(end) = all.get_mut(at) {
                cells::map(end, &mut |_| odd);
                *argument = assembled(all, argument);
            }
        }
        self.made_valid(changed)
    }

    /// `input` with one element repeated as often as a constant says, or as a byte can count.
    pub fn with_long_run(&self, rng: &mut Rng, input: &[Value]) -> Option<Input> {
        let constant = self.constants.number(rng);
        let fits = |count: &i128| (2..=LONGEST_RUN).contains(count);
        let count = constant.filter(fits).filter(|_| rng.chance(60));
        let count = count.unwrap_or_else(|| rng.pick(&BYTE_COUNTS)) as usize;
        let mut changed = input.to_vec();
        if self.constraints().signature.is_class() {
            let call = 1 + rng.below(input[0].items().len() - 1);
            for list in &mut changed {
                let mut items = list.items().to_vec();
                items.splice(call..=call, vec![items.get(call)?.clone(); count]);
                *list = Value::List(items);
            }
            return self.made_valid(changed);
        }
        // The same run in a second argument keeps the two related, as an anagram and its word are.
        let (first, is_shared) = (rng.below(changed.len()), rng.chance(40));
        let sequence = parts(&changed[first]);
        let element = sequence.get(rng.below(sequence.len()))?;
        for (variable, argument) in changed.iter_mut().enumerate() {
            let mut all = parts(argument);
            let at = all.iter().position(|it| it == element);
            if let Some(at) = at.filter(|_| variable == first || is_shared) {
                let others = all.iter().filter(|it| *it == element).count() - 1;
                let run = vec![element.clone(); count.saturating_sub(others).max(1)];
                all.splice(at..=at, run);
                *argument = assembled(all, argument);
            }
        }
        self.made_valid(changed)
    }

    fn change_cells(&self, rng: &mut Rng, input: &mut [Value]) -> Option<()> {
        let constraints = self.constraints();
        let variable = rng.below(constraints.variables.len());
        let mut row = cells::read(constraints, input, variable);
        let other_variable = rng.below(constraints.variables.len());
        let others = cells::read(constraints, input, other_variable);
        let (at, other) = (rng.below(row.len()), *others.get(rng.below(others.len()))?);
        let old = *row.get(at)?;
        let constant = self.constant_in(rng, &self.domain(variable));
        let palette = self.palette(rng, variable);
        let cell = constant.filter(|_| rng.chance(60));
        let cell = cell.unwrap_or_else(|| rng.pick(&palette));
        let step = self.constants.number(rng).unwrap_or(1);
        match rng.below(12) {
            0..=2 => row[at] = cell,
            3 => row
                .iter_mut()
                .filter(|it| **it == old)
                .for_each(|it| *it = cell),
            4 => row[..=at].fill(cell),
            5 => row[at..].fill(cell),
            6 => row.fill(rng.pick(&[cell, old])),
            7 | 8 => row[at] = other.saturating_add(step.saturating_mul(rng.pick(&[1, -1]))),
            9 => row[at] = other.saturating_mul(step),
            10 => row[at] = step.saturating_sub(other),
            _ => {
                let shift = cell.saturating_sub(old);
                row.iter_mut().for_each(|it| *it = it.saturating_add(shift));
            }
        }
        cells::write(constraints, input, variable, &row);
        Some(())
    }

    /// Makes one string or row a near copy of another that a hash or a sum may take for the same.
    fn near_miss(&self, rng: &mut Rng, input: &mut [Value]) -> Option<()> {
        let skipped = usize::from(self.constraints().signature.is_class());
        let mut all = Vec::new();
        for argument in &mut input[skipped..] {
            sequences(argument, &mut all);
        }
        let mut copy = (**all.get(rng.below(all.len()))?).clone();
        let mut row = cells::of(&mut copy);
        let own_base = self.constants.number(rng).filter(|_| rng.chance(75));
        let base = own_base.unwrap_or_else(|| rng.pick(&USUAL_BASES));
        carry(rng, &mut row, base);
        let mut carried = row.into_iter();
        cells::map(&mut copy, &mut |old| carried.next().unwrap_or(old));
        let target = rng.below(all.len());
        // With a lone sequence, the near copy goes after the original.
        if all.len() == 1 || rng.chance(15) {
            copy = assembled([parts(all[target]), parts(&copy)].concat(), &copy);
        }
        *all[target] = copy;
        Some(())
    }

    /// Makes two strings or rows into ones that no sum of a polynomial's values can tell apart.
    fn power_twins(&self, rng: &mut Rng, input: &mut [Value]) -> Option<()> {
        let variable = rng.below(self.constraints().variables.len());
        let run = self.domain(variable).run(1, POWER_TWINS[0][5] + 1);
        let skipped = usize::from(self.constraints().signature.is_class());
        let mut all = Vec::new();
        for argument in &mut input[skipped..] {
            sequences(argument, &mut all);
        }
        rng.shuffle(&mut all);
        for (sequence, twin) in all.get_mut(..2)?.iter_mut().zip(POWER_TWINS) {
            let first = parts(sequence).into_iter().next()?;
            **sequence = assembled(vec![first; twin.len()], sequence);
            let mut new = twin.into_iter().map(|at| run.get(at as usize));
            cells::map(sequence, &mut |old| {
                new.next().flatten().copied().unwrap_or(old)
            });
        }
        Some(())
    }

    /// Puts one of the solution's strings in place of a word, or inside one.
    fn plant_text(&self, rng: &mut Rng, input: &mut [Value]) -> Option<()> {
        let (constraints, texts) = (self.constraints(), &self.constants.texts);
        let text = Value::text(texts.get(rng.below(texts.len()))?);
        let variable = rng.below(constraints.variables.len());
        (*constraints.variables[variable].ty.leaf() == Type::Str).then_some(())?;
        cells::each_argument(constraints, input, variable, |argument| {
            let index = rng.below(argument.items().len());
            let word = match argument {
                Value::List(words) if !words.is_empty() => &mut words[index],
                word => word,
            };
            if word.as_str().is_some() && rng.chance(70) {
                let mut letters = if rng.chance(40) {
                    Vec::new()
                } else {
                    parts(word)
                };
                let at = rng.below(letters.len() + 1);
                letters.splice(at..at, parts(&text));
                *word = assembled(letters, word);
            }
        });
        Some(())
    }
}
