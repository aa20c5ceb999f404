//! Fills one variable with values, in a style chosen once for the whole input.

use std::collections::HashSet;

use crate::constraint::ranges::{Measure, Quantity, Range, Ranges};
use crate::constraint::{Constraints, Test};
use crate::runtime::setter::Rng;
use crate::value::tree::Tree;
use crate::value::{Type, Value};

/// A range this narrow is treated as a list of symbols.
const MAX_SYMBOLS: i128 = 5;

/// Floats are drawn in whole thousandths.
const FLOAT_STEPS: i128 = 1000;

pub fn uniform(rng: &mut Rng, (low, high): Range) -> i128 {
    low + ((u128::from(rng.bits()) << 64 | u128::from(rng.bits()))
        % ((high - low).max(0) as u128 + 1)) as i128
}

/// The values within `reach` of zero, or of the end that is nearest to it.
fn near_zero((low, high): Range, reach: i128) -> Range {
    let centre = 0.min(high).max(low);
    ((centre - reach).max(low), (centre + reach).min(high))
}

/// Mostly a number no larger than the input's `size`; sometimes one of any magnitude, or an end of the range.
pub fn draw_number(rng: &mut Rng, range: Range, size: usize) -> i128 {
    let within = match rng.below(20) {
        _ if size == 0 => near_zero(range, 0),
        0 => (range.0, range.0),
        1 => (range.1, range.1),
        2..=4 => range,
        5..=9 => near_zero(
            range,
            1 << rng.below((range.1 - range.0).clamp(1, 1 << 64).ilog2() as usize + 1),
        ),
        10..=12 => near_zero(range, 4),
        _ => near_zero(range, size as i128 + 1),
    };
    uniform(rng, within)
}

/// Where single values come from.
#[derive(Clone)]
enum Pool {
    /// Each as often as it is listed.
    Symbols(Vec<Value>),
    Numbers(Range),
    /// Near either end of a range.
    Ends(Range),
}

impl Pool {
    fn draw(&self, rng: &mut Rng) -> Value {
        match self {
            Self::Symbols(symbols) => rng.pick(symbols),
            Self::Numbers(range) => Value::Int(uniform(rng, *range)),
            Self::Ends((low, high)) => {
                let inset = (rng.below(2) * rng.below(3)) as i128;
                Value::Int(if rng.chance(50) {
                    (low + inset).min(*high)
                } else {
                    (high - inset).max(*low)
                })
            }
        }
    }

    /// A part of this pool, so that values repeat or crowd at an end.
    fn styled(&self, rng: &mut Rng, size: usize) -> (&'static str, Self) {
        match (self, rng.below(10)) {
            (Self::Symbols(symbols), 0) => ("all-alike", Self::Symbols(vec![rng.pick(symbols)])),
            (Self::Symbols(symbols), 1..=6) => {
                let few: Vec<Value> = if symbols.len() > MAX_SYMBOLS as usize {
                    (0..2 + rng.below(3)).map(|_| rng.pick(symbols)).collect()
                } else {
                    symbols.clone()
                };
                (
                    "random",
                    Self::Symbols(
                        few.into_iter()
                            .flat_map(|symbol| vec![symbol; rng.pick(&[1, 1, 3, 8, 20])])
                            .collect(),
                    ),
                )
            }
            (&Self::Numbers(range), 0) => ("extremes", Self::Ends(range)),
            (&Self::Numbers((low, high)), 1) => (
                "highest-values",
                Self::Numbers(((high - rng.below(2) as i128 * size as i128).max(low), high)),
            ),
            (&Self::Numbers((low, high)), 2) => (
                "lowest-values",
                Self::Numbers((low, (low + rng.below(2) as i128 * size as i128).min(high))),
            ),
            (&Self::Numbers(range), 3..=4) => (
                "repeats",
                Self::Numbers(near_zero(range, 1 + rng.below(3) as i128)),
            ),
            (&Self::Numbers(range), 5..=7) => (
                "random",
                Self::Numbers(near_zero(range, 2 + rng.below(size + 1) as i128)),
            ),
            _ => ("random", self.clone()),
        }
    }
}

pub struct Filler<'a> {
    pub ty: &'a Type,
    pub lengths: Vec<usize>,
    /// The least length at each level, where lengths vary.
    shortest: Vec<usize>,
    /// Symbols that must occur a set number of times.
    pub markers: Vec<(Value, usize)>,
    whole: Pool,
    pool: Pool,
    /// Pools for single positions of the innermost arrays.
    columns: Vec<(usize, Pool)>,
    /// Whether a string is built from the pool's letters, and not drawn whole.
    spelt: bool,
    distinct: bool,
    label: &'static str,
}

impl<'a> Filler<'a> {
    /// `ranges` has the choices made so far, and `unchosen` has none.
    pub fn new(
        rng: &mut Rng,
        constraints: &'a Constraints,
        ranges: &Ranges,
        unchosen: &Ranges,
        variable: usize,
        lengths: Vec<usize>,
        size: usize,
    ) -> Self {
        let ty = &constraints.variables[variable].ty;
        let scale = if *ty.leaf() == Type::F64 {
            FLOAT_STEPS
        } else {
            1
        };
        let stated = ranges.get(&Quantity {
            variable,
            depth: ty.depth(),
            measure: Measure::Value,
        });
        let limit = ty.leaf().range().unwrap_or((-1_000_000, 1_000_000));
        let numbers = |(low, high): Range| (low.max(limit.0) * scale, high.min(limit.1) * scale);
        let (mut markers, mut scarce, mut columns) = (Vec::new(), Vec::new(), Vec::new());
        for (quantity, (low, high)) in ranges
            .known
            .iter()
            .filter(|(quantity, _)| quantity.variable == variable)
        {
            match &quantity.measure {
                Measure::Count(symbol) => {
                    markers.push((
                        symbol.clone(),
                        uniform(rng, (*low, (*high).min(low + 2))) as usize,
                    ));
                    scarce.extend((*high < 1 << 60).then_some(symbol));
                }
                Measure::Column(column) if ty.leaf().is_number() => {
                    let general = stated.unwrap_or(limit);
                    columns.push((
                        *column,
                        Pool::Numbers(numbers((general.0.max(*low), general.1.min(*high))))
                            .styled(rng, size)
                            .1,
                    ));
                }
                _ => {}
            }
        }
        let range = numbers(stated.unwrap_or((0, 100)));
        let symbols = match (constraints.options(variable), ty.leaf()) {
            (Some(options), _) => Some(options.to_vec()),
            (_, Type::Bool) => Some(vec![Value::Bool(false), Value::Bool(true)]),
            (_, Type::Str | Type::Char) => Some(
                constraints
                    .alphabet(variable)
                    .map_or_else(|| ('a'..='z').collect(), <[char]>::to_vec)
                    .into_iter()
                    .map(Value::char)
                    .collect(),
            ),
            _ => (range.1 - range.0 < MAX_SYMBOLS)
                .then(|| (range.0..=range.1).map(Value::Int).collect()),
        };
        let common = symbols.map(|all: Vec<Value>| {
            all.into_iter()
                .filter(|symbol| !scarce.contains(&symbol))
                .collect::<Vec<_>>()
        });
        let whole = common
            .filter(|common| !common.is_empty())
            .map_or(Pool::Numbers(range), Pool::Symbols);
        let (label, pool) = whole.styled(rng, size);
        let ragged = rng.chance(70);
        let shortest = lengths.iter().enumerate().map(|(depth, &length)| {
            let quantity = Quantity {
                variable,
                depth,
                measure: Measure::Length,
            };
            let varies = ragged
                && (depth > 0 || variable >= constraints.signature.entry().params.len())
                && !unchosen.is_tied(&quantity);
            unchosen
                .get(&quantity)
                .filter(|_| varies)
                .map_or(length, |(low, _)| (low as usize).min(length))
        });
        let distinct = constraints.rules.iter().any(|rule| matches!(&rule.test, Test::Distinct(path) | Test::SearchTree(path) if path.variable == variable && path.steps.is_empty()));
        let spelt = constraints.options(variable).is_none();
        Self {
            ty,
            shortest: shortest.collect(),
            lengths,
            markers,
            whole,
            pool,
            columns,
            spelt,
            distinct,
            label,
        }
    }

    /// The symbols that may occur any number of times, if there are only a few.
    pub fn symbols(&self) -> Option<&[Value]> {
        if let Pool::Symbols(symbols) = &self.whole {
            Some(&symbols[..]).filter(|_| self.lengths.len() == self.ty.depth())
        } else {
            None
        }
    }

    pub fn draw(&self, rng: &mut Rng) -> (&'static str, Value) {
        // A string's markers are placed among its letters, which are joined afterwards.
        let letters = (*self.ty == Type::Str && self.spelt && !self.markers.is_empty())
            .then(|| Type::array(Type::Char));
        let mut value = self.value(rng, letters.as_ref().unwrap_or(self.ty), 0, &self.pool);
        for (marker, count) in &self.markers {
            let (mut left, mut tries) = (*count, 20 * count);
            while left > 0 && tries > 0 {
                let place: Vec<usize> = self
                    .lengths
                    .iter()
                    .map(|&length| rng.below(length))
                    .collect();
                if let Some(cell) = value.at_mut(&place).filter(|cell| {
                    !cell.is_null() && self.markers.iter().all(|(other, _)| other != *cell)
                }) {
                    (*cell, left) = (marker.clone(), left - 1);
                }
                tries -= 1;
            }
        }
        match (self.ty, rng.below(10)) {
            _ if letters.is_some() => {
                value = Value::Str(value.items().iter().filter_map(Value::as_str).collect())
            }
            (Type::Tree, shape) => return plant(rng, value.items(), shape),
            (_, 0) => value.items_mut().sort_by(Value::order),
            (_, 1) => value.items_mut().sort_by(|a, b| b.order(a)),
            _ => {}
        }
        (self.label, value)
    }

    fn value(&self, rng: &mut Rng, ty: &Type, depth: usize, pool: &Pool) -> Value {
        let length = self.lengths.get(depth).map(|&most| {
            if rng.chance(30) {
                most
            } else {
                self.shortest[depth] + rng.below(most - self.shortest[depth] + 1)
            }
        });
        let (Some(length), true) = (length, *ty != Type::Str || self.spelt) else {
            return match (pool.draw(rng), ty) {
                (Value::Int(steps), Type::F64) => Value::Float(steps as f64 / FLOAT_STEPS as f64),
                (value, _) => value,
            };
        };
        let element = ty.element().unwrap_or(&Type::Char);
        let column = |index: usize| {
            self.columns
                .iter()
                .find(|(column, _)| *column == index && element.depth() == 0)
                .map_or(pool, |(_, pool)| pool)
        };
        let items: Vec<Value> = if self.distinct && depth == 0 {
            self.distinct_items(rng, element, length)
        } else {
            (0..length)
                .map(|index| self.value(rng, element, depth + 1, column(index)))
                .collect()
        };
        if *ty == Type::Tree && depth > 0 {
            return plant(rng, &items, 9).1;
        }
        if *ty == Type::Str {
            Value::Str(items.iter().filter_map(Value::as_str).collect())
        } else {
            Value::List(items)
        }
    }

    fn distinct_items(&self, rng: &mut Rng, element: &Type, length: usize) -> Vec<Value> {
        // Drawing again and again is too slow where nearly every value of the range is needed.
        if let (Pool::Numbers((low, high)), Some(_)) = (&self.whole, element.range())
            && high - low < 3 * length as i128
        {
            let mut all: Vec<Value> = (*low..=*high).map(Value::Int).collect();
            rng.shuffle(&mut all);
            all.truncate(length);
            return all;
        }
        let mut seen = HashSet::new();
        let draws = (0..8 * length + 20).map(|tried| {
            self.value(
                rng,
                element,
                1,
                if tried < 2 * length {
                    &self.pool
                } else {
                    &self.whole
                },
            )
        });
        draws
            .filter(|item| seen.insert(item.to_string()))
            .take(length)
            .collect()
    }
}

/// A tree of `values`, in one of the shapes that `shape` (below 10) chooses.
fn plant(rng: &mut Rng, values: &[Value], shape: usize) -> (&'static str, Value) {
    let mut tree = Tree::default();
    let mut free: Vec<(usize, usize)> = Vec::new();
    for (index, value) in values.iter().enumerate() {
        let under = index.checked_sub(1).map(|last| match shape {
            0 | 1 => (last, shape),
            2 => (last, rng.below(2)),
            3 | 4 => (last / 2, last % 2),
            _ => free.swap_remove(rng.below(free.len())),
        });
        let node = tree.attach(under, value.clone());
        free.extend([(node, 0), (node, 1)]);
    }
    (
        [
            "left-spine",
            "right-spine",
            "zigzag",
            "complete",
            "complete",
        ]
        .get(shape)
        .unwrap_or(&"random"),
        tree.to_value(),
    )
}
