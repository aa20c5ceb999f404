//! An input's near neighbours and its mirror images.

use super::fill::uniform;
use crate::constraint::Constraints;
use crate::constraint::ranges::{Measure, Quantity, Ranges};
use crate::runtime::setter::Rng;
use crate::value::{Input, Type, Value};

/// The indexes of a random single value within `value`.
fn random_place(rng: &mut Rng, value: &Value) -> Vec<usize> {
    let (mut place, mut here) = (Vec::new(), value);
    while !here.items().is_empty() {
        place.push(rng.below(here.items().len()));
        here = &here.items()[place[place.len() - 1]];
    }
    place
}

/// Changes a single value.
fn nudge(
    rng: &mut Rng,
    constraints: &Constraints,
    ranges: &Ranges,
    variable: usize,
    value: &mut Value,
) {
    let depth = constraints.variables[variable].ty.depth();
    let range = ranges.get(&Quantity {
        variable,
        depth,
        measure: Measure::Value,
    });
    *value = match (&*value, constraints.options(variable)) {
        (Value::Null | Value::List(_), _) => return,
        (_, Some(options)) => rng.pick(options),
        (Value::Int(n), _) => Value::Int(match (range, rng.below(10)) {
            (Some(range), 0..=2) if depth > 0 => uniform(rng, range),
            (Some((low, _)), 3) if depth > 0 => low,
            _ => n + rng.pick(&[-1, 1, -1, 1, -2, 2]),
        }),
        (Value::Bool(b), _) => Value::Bool(!b),
        (Value::Float(x), _) => Value::Float(x + rng.pick(&[-1.0, -0.125, 0.125, 1.0])),
        (Value::Str(text), _) => {
            let mut chars: Vec<char> = text.chars().collect();
            let letters = constraints
                .alphabet(variable)
                .filter(|_| rng.chance(50))
                .unwrap_or(&chars)
                .to_vec();
            let at = rng.below(chars.len());
            chars
                .get_mut(at)
                .into_iter()
                .for_each(|c| *c = rng.pick(&letters));
            Value::Str(chars.into_iter().collect())
        }
    };
}

/// Repeats or drops the element at `index`.
fn resize(list: &mut Value, index: usize, grow: bool) {
    match list {
        Value::List(items) if index < items.len() && grow => {
            items.insert(index, items[index].clone())
        }
        Value::List(items) if index < items.len() => drop(items.remove(index)),
        _ => {}
    }
}

/// A valid input one small change away, if this try gives one.
pub fn neighbour(
    rng: &mut Rng,
    constraints: &Constraints,
    ranges: &Ranges,
    input: &[Value],
) -> Option<Input> {
    let mut changed = input.to_vec();
    let signature = &constraints.signature;
    if signature.is_class() {
        let (calls, grow) = (input[0].items().len(), rng.chance(50));
        let (call, other) = (1 + rng.below(calls - 1), 1 + rng.below(calls - 1));
        let swap = rng.chance(40) && calls > 1;
        changed.iter_mut().for_each(|list| {
            if swap {
                list.items_mut().swap(call, other)
            } else {
                resize(list, call, grow)
            }
        });
    } else {
        let weighted: Vec<usize> = (0..input.len())
            .flat_map(|variable| vec![variable; if input[variable].is_list() { 3 } else { 1 }])
            .collect();
        let variable = *weighted.get(rng.below(weighted.len()))?;
        let (value, ty) = (&mut changed[variable], &constraints.variables[variable].ty);
        let place = random_place(rng, value);
        match rng.below(10) {
            0..=2 if !place.is_empty() => {
                // Exchanging a cell with the next moves a source or a marker by one step.
                let mut other = if rng.chance(70) {
                    place.clone()
                } else {
                    random_place(rng, value)
                };
                let level = rng.below(other.len());
                other[level] = other[level].checked_add_signed(rng.pick(&[-1, 1]))?;
                let moved = value.at_mut(&other)?.clone();
                *value.at_mut(&other)? = std::mem::replace(value.at_mut(&place)?, moved);
            }
            3 if !place.is_empty() && *ty != Type::Tree => {
                let (grow, columns) = (
                    rng.chance(50),
                    value.grid_shape().is_some() && rng.chance(50),
                );
                if columns {
                    value
                        .items_mut()
                        .iter_mut()
                        .for_each(|row| resize(row, place[1], grow))
                } else {
                    resize(value, place[0], grow)
                }
            }
            _ => nudge(rng, constraints, ranges, variable, value.at_mut(&place)?),
        }
    }
    (signature.conform_input(&mut changed).is_ok()
        && constraints.repair(&mut changed)
        && changed != input)
        .then_some(changed)
}

/// The valid, different inputs that are this one turned or mirrored, each with a name.
pub fn images(constraints: &Constraints, input: &[Value]) -> Vec<(&'static str, Input)> {
    let mut images: Vec<(&'static str, Input)> = Vec::new();
    for symmetry in [4, 3, 7, 1, 2, 5, 6]
        .into_iter()
        .filter(|_| !constraints.signature.is_class())
    {
        let (transpose, mut image) = (symmetry & 4 != 0, input.to_vec());
        for (value, variable) in image
            .iter_mut()
            .zip(&constraints.variables)
            .filter(|(_, variable)| variable.ty != Type::Tree)
        {
            let shape = value.grid_shape().filter(|_| variable.ty.is_grid());
            if let Some((_, columns)) = shape.filter(|_| transpose) {
                *value = Value::List(
                    (0..columns)
                        .map(|c| {
                            Value::List(
                                value
                                    .items()
                                    .iter()
                                    .map(|row| row.items()[c].clone())
                                    .collect(),
                            )
                        })
                        .collect(),
                );
            }
            if symmetry & 1 != 0 {
                value.items_mut().reverse();
            }
            if symmetry & 2 != 0 && shape.is_some() {
                value
                    .items_mut()
                    .iter_mut()
                    .for_each(|row| row.items_mut().reverse());
            }
        }
        if image != input
            && images.iter().all(|(_, known)| *known != image)
            && constraints.check(&image).is_ok()
        {
            images.push((
                if transpose && input.iter().any(|value| value.grid_shape().is_some()) {
                    "transposed"
                } else {
                    "mirrored"
                },
                image,
            ));
        }
    }
    images
}
