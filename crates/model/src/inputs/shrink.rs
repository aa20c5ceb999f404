//! Shrinks a failing input until nothing more can be dropped or simplified.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::constraint::Constraints;
use crate::value::tree::Tree;
use crate::value::{Input, Type, Value};

/// In anything this short, a run is dropped from every position, and not only at its multiples.
const SHORT: usize = 16;

/// What trying a smaller input showed.
#[derive(Clone, Copy, PartialEq)]
pub enum Tried {
    Fails,
    Passes,
    /// There is no time for more.
    Stop,
}

#[derive(Clone, Copy)]
enum Cut {
    /// Elements are cut from the array or string at one place.
    Elements,
    Columns,
    /// Matching rows and columns are cut together, for a grid that must stay square.
    Square,
    /// Rows from one end and columns from the other.
    Skewed,
    /// The same positions are cut from every argument of this length.
    Parallel,
}

struct Shrinker<'a, F> {
    constraints: &'a Constraints,
    trial: F,
    best: Input,
    /// Every accepted step lowers this, so shrinking ends.
    cost: (usize, u128),
    improved: bool,
    /// The elements that may still be spent on candidates that are not worth a trial.
    spare: usize,
}

/// Returns the smallest input found, and whether no further step is possible. Only valid inputs are
/// tried, so `trial` never sees the others: it gives up when they have had `spare` elements in all.
pub fn shrink(
    constraints: &Constraints,
    input: Input,
    spare: usize,
    trial: impl FnMut(&[Value]) -> Tried,
) -> (Input, bool) {
    let mut shrinker = Shrinker {
        constraints,
        trial,
        cost: cost(constraints, &input),
        best: input,
        improved: true,
        spare,
    };
    let minimal = shrinker.run().is_continue();
    (shrinker.best, minimal)
}

fn options(constraints: &Constraints, argument: usize) -> Option<&[Value]> {
    constraints
        .options(argument)
        .filter(|_| !constraints.signature.is_class())
}

fn cost(constraints: &Constraints, input: &[Value]) -> (usize, u128) {
    fn parts(value: &Value) -> usize {
        usize::from(!value.is_null())
            + value.as_str().map_or(0, |text| text.chars().count())
            + value.items().iter().map(parts).sum::<usize>()
    }
    let mut weight = 0u128;
    for (argument, value) in input.iter().enumerate() {
        let listed = options(constraints, argument);
        value.each_leaf(&mut |leaf| {
            weight = weight.saturating_add(
                match (
                    leaf,
                    listed.and_then(|listed| listed.iter().position(|option| option == leaf)),
                ) {
                    (_, Some(rank)) => rank as u128,
                    (Value::Int(n), _) => 2 * n.unsigned_abs() + u128::from(*n < 0),
                    (Value::Float(x), _) => (x.abs() * 1e6) as u128 + u128::from(x.fract() != 0.0),
                    (Value::Str(text), _) => text.chars().map(u128::from).sum(),
                    _ => u128::from(*leaf == Value::Bool(true)),
                },
            );
        });
    }
    (input.iter().map(parts).sum(), weight)
}

fn length(value: &Value) -> usize {
    value
        .as_str()
        .map_or(value.items().len(), |text| text.chars().count())
}

fn remove(value: &mut Value, start: usize, count: usize) {
    match value {
        Value::List(items) => {
            drop(items.drain(start.min(items.len())..(start + count).min(items.len())))
        }
        Value::Str(text) => {
            *text = text
                .chars()
                .enumerate()
                .filter(|(at, _)| !(start..start + count).contains(at))
                .map(|(_, c)| c)
                .collect()
        }
        _ => {}
    }
}

fn at<'v>(input: &'v [Value], place: &[usize]) -> Option<&'v Value> {
    place[1..]
        .iter()
        .try_fold(input.get(place[0])?, |value, &index| {
            value.items().get(index)
        })
}

/// Every place within `value`, outer ones first.
fn places(value: &Value, place: &mut Vec<usize>, out: &mut Vec<Vec<usize>>) {
    out.push(place.clone());
    for (index, item) in value.items().iter().enumerate() {
        place.push(index);
        places(item, place, out);
        place.pop();
    }
}

impl<F: FnMut(&[Value]) -> Tried> Shrinker<'_, F> {
    fn run(&mut self) -> ControlFlow<()> {
        while std::mem::take(&mut self.improved) {
            for argument in 0..self.best.len() {
                self.drop_from(argument)?;
            }
            self.shrink_structures()?;
            for argument in 0..self.best.len() {
                self.simplify_blocks(argument)?;
                let mut all = Vec::new();
                places(&self.best[argument], &mut vec![argument], &mut all);
                all.iter().try_for_each(|place| self.simplify(place))?;
            }
        }
        Continue(())
    }

    /// Takes the steps that only a structure knows, such as merging two nodes of a graph.
    fn shrink_structures(&mut self) -> ControlFlow<()> {
        let constraints = self.constraints;
        if constraints.signature.is_class() {
            return Continue(());
        }
        for declared in &constraints.structures {
            let mut step = 0;
            while let Some(smaller) = declared.structure.smaller(&self.best, step) {
                step += usize::from(!self.attempt(|input| *input = smaller)?);
            }
        }
        Continue(())
    }

    /// Tries the input that `edit` makes, and keeps it if it still fails.
    fn attempt(&mut self, edit: impl FnOnce(&mut Input)) -> ControlFlow<(), bool> {
        let mut input = self.best.clone();
        edit(&mut input);
        let constraints = self.constraints;
        let conforms = |input: &mut Input| constraints.signature.conform_input(input).is_ok();
        let is_valid = input != self.best
            && conforms(&mut input)
            && constraints.repair(&mut input)
            && conforms(&mut input);
        let cost = is_valid.then(|| cost(constraints, &input));
        let Some(cost) = cost.filter(|cost| *cost < self.cost) else {
            let (parts, _) = self.cost;
            self.spare = self.spare.saturating_sub(parts);
            return if self.spare == 0 {
                Break(())
            } else {
                Continue(false)
            };
        };
        match (self.trial)(&input) {
            Tried::Fails => (self.best, self.cost, self.improved) = (input, cost, true),
            Tried::Passes => return Continue(false),
            Tried::Stop => return Break(()),
        }
        Continue(true)
    }

    fn type_at(&self, place: &[usize]) -> Option<&Type> {
        let signature = &self.constraints.signature;
        let (function, place) = match place {
            _ if !signature.is_class() => (signature.entry(), place),
            [1, call, rest @ ..] => (
                signature.callee(*call, self.best[0].items().get(*call)?)?,
                rest,
            ),
            _ => return None,
        };
        function
            .params
            .get(*place.first()?)?
            .ty
            .layers()
            .nth(place.len() - 1)
    }

    fn drop_from(&mut self, argument: usize) -> ControlFlow<()> {
        let place = [argument];
        if self.constraints.signature.is_class()
            || self
                .best
                .iter()
                .filter(|other| length(other) == length(&self.best[argument]))
                .count()
                > 1
        {
            self.cut(&place, Cut::Parallel)?;
        }
        if self.type_at(&place).is_some_and(Type::is_grid) {
            [Cut::Square, Cut::Skewed, Cut::Columns]
                .into_iter()
                .try_for_each(|cut| self.cut(&place, cut))?;
        }
        self.drop_at(&place)
    }

    fn drop_at(&mut self, place: &[usize]) -> ControlFlow<()> {
        match self.type_at(place) {
            Some(Type::Tree) => self.prune(place),
            Some(Type::Array(_) | Type::Linked | Type::Nested | Type::Str) => {
                self.cut(place, Cut::Elements)
            }
            _ => Continue(()),
        }
    }

    /// Drops runs of half the length, then of a quarter, and so on down to single elements.
    fn cut(&mut self, place: &[usize], cut: Cut) -> ControlFlow<()> {
        let extent = |input: &[Value]| {
            at(input, place).map_or(0, |value| {
                if let Cut::Columns = cut {
                    value.items().first().map_or(0, length)
                } else {
                    length(value)
                }
            })
        };
        let mut count = extent(&self.best).div_ceil(2);
        while count > 0 {
            let mut start = 0;
            while start < extent(&self.best) {
                let total = extent(&self.best);
                let dropped = self.attempt(|input| {
                    if let Cut::Parallel = cut {
                        return input
                            .iter_mut()
                            .filter(|value| length(value) == total)
                            .for_each(|value| remove(value, start, count));
                    }
                    let Some(value) = input[place[0]].at_mut(&place[1..]) else {
                        return;
                    };
                    let count = count.min(total - start);
                    if !matches!(cut, Cut::Columns) {
                        remove(value, start, count);
                    }
                    if !matches!(cut, Cut::Elements) {
                        let from = if let Cut::Skewed = cut {
                            total - start - count
                        } else {
                            start
                        };
                        value
                            .items_mut()
                            .iter_mut()
                            .for_each(|row| remove(row, from, count));
                    }
                })?;
                if !dropped {
                    start += if total <= SHORT { 1 } else { count };
                }
            }
            // Corridors and alternating rows keep their pattern only if two lines go together, so two is never skipped.
            count = if count == 3 { 2 } else { count / 2 };
        }
        Continue(())
    }

    /// Replaces each node with nothing, or with one of its children.
    fn prune(&mut self, place: &[usize]) -> ControlFlow<()> {
        let mut node = 0;
        while let Some(tree) = at(&self.best, place)
            .map(|value| Tree::from_level_order(value.items()))
            .filter(|tree| node < tree.nodes.len())
        {
            let mut pruned = false;
            for heir in [None].into_iter().chain(
                tree.nodes[node]
                    .children
                    .into_iter()
                    .filter(Option::is_some),
            ) {
                let mut smaller = tree.clone();
                match heir {
                    Some(heir) => smaller.nodes[node] = tree.nodes[heir].clone(),
                    None if node == 0 => smaller.nodes.clear(),
                    None => smaller
                        .nodes
                        .iter_mut()
                        .flat_map(|parent| &mut parent.children)
                        .filter(|child| **child == Some(node))
                        .for_each(|child| *child = None),
                }
                pruned = pruned || self.replace(place, smaller.to_value())?;
            }
            node += usize::from(!pruned);
        }
        Continue(())
    }

    fn replace(&mut self, place: &[usize], value: Value) -> ControlFlow<(), bool> {
        self.attempt(|input| {
            input[place[0]]
                .at_mut(&place[1..])
                .into_iter()
                .for_each(|slot| *slot = value.clone())
        })
    }

    /// Sets whole runs of a large argument to its commonest value, which is far quicker than cell by cell.
    fn simplify_blocks(&mut self, argument: usize) -> ControlFlow<()> {
        let mut leaves = Vec::new();
        self.best[argument].each_leaf(&mut |leaf| leaves.push(leaf));
        let Some(plain) = options(self.constraints, argument)
            .map(|listed| &listed[0])
            .or(leaves.iter().copied().min_by(|a, b| a.order(b)))
            .cloned()
        else {
            return Continue(());
        };
        let total = if self.constraints.signature.is_class() {
            0
        } else {
            leaves.len()
        };
        for count in std::iter::successors(Some(total / 2), |count| Some(count / 2))
            .take_while(|&count| count >= 8)
        {
            for start in (0..total).step_by(count) {
                self.attempt(|input| {
                    flatten(
                        &mut input[argument],
                        &mut 0,
                        &(start..start + count),
                        &plain,
                    )
                })?;
            }
        }
        Continue(())
    }

    fn simplify(&mut self, place: &[usize]) -> ControlFlow<()> {
        if self.type_at(place).is_none() {
            return Continue(());
        }
        if place.len() > 1 {
            self.drop_at(place)?;
        }
        while let Some(value) = at(&self.best, place) {
            let mut simpler = false;
            for candidate in self.simpler(place[0], value) {
                simpler = simpler || self.replace(place, candidate)?;
            }
            if !simpler {
                break;
            }
        }
        Continue(())
    }

    /// Simplest first.
    fn simpler(&self, argument: usize, value: &Value) -> Vec<Value> {
        match (value, options(self.constraints, argument)) {
            (Value::Null | Value::List(_), _) => Vec::new(),
            (_, Some(listed)) => listed
                .iter()
                .take_while(|option| *option != value)
                .cloned()
                .collect(),
            (Value::Int(n), _) => {
                let steps = std::iter::successors(Some(n / 2), |step| Some(step / 2))
                    .take_while(|&step| step != 0);
                [0, 1, -1, -n]
                    .into_iter()
                    .chain(steps.map(|step| n - step))
                    .map(Value::Int)
                    .collect()
            }
            (Value::Float(x), _) => [0.0, x.trunc(), (x / 2.0).trunc(), (x * 10.0).trunc() / 10.0]
                .map(Value::Float)
                .to_vec(),
            (Value::Bool(_), _) => vec![Value::Bool(false)],
            (Value::Str(text), _) => {
                let letters = self
                    .constraints
                    .alphabet(argument)
                    .filter(|_| !self.constraints.signature.is_class())
                    .unwrap_or(&['a', 'b']);
                let lowered = |(at, c): (usize, char)| {
                    letters
                        .iter()
                        .take(3)
                        .filter(move |&&letter| letter < c)
                        .map(move |letter| {
                            Value::text(&format!(
                                "{}{letter}{}",
                                &text[..at],
                                &text[at + c.len_utf8()..]
                            ))
                        })
                };
                text.char_indices().flat_map(lowered).take(200).collect()
            }
        }
    }
}

/// Sets the single values whose running number is in `run` to `plain`.
fn flatten(value: &mut Value, seen: &mut usize, run: &std::ops::Range<usize>, plain: &Value) {
    match value {
        Value::Null => {}
        Value::List(items) => items
            .iter_mut()
            .for_each(|item| flatten(item, seen, run, plain)),
        leaf => {
            if run.contains(seen) {
                *leaf = plain.clone();
            }
            *seen += 1;
        }
    }
}
