//! Draws a whole input: first its lengths, then its lone numbers, then what its arrays hold.

use super::fill::{Filler, draw_number};
use super::grid;
use crate::constraint::ranges::{Measure, Quantity, Ranges};
use crate::constraint::{Bound, Constraints};
use crate::problem::Roles;
use crate::runtime::setter::{Layout, Rng};
use crate::value::{Input, Signature, Type, Value};

/// No input is asked to hold more than this, whatever the constraints allow.
pub const MAX_SIZE: usize = 200_000;

/// The longest that an array or string gets where no constraint says.
const UNSTATED_LENGTH: i128 = 60;

#[derive(Clone, Copy, Debug)]
pub enum Form<'a> {
    Any,
    /// As few rows as allowed.
    Wide,
    /// As few columns as allowed.
    Tall,
    /// A grid of this layout, as near to square as allowed.
    Maze(Layout),
    /// Aimed at one bound.
    Edge(&'a Bound),
}

pub struct Sampler<'a> {
    constraints: &'a Constraints,
    pub roles: Option<&'a Roles>,
    ranges: Ranges<'a>,
}

/// How many lengths a value of this type has: one for each level of array, and one for a string.
fn levels(ty: &Type) -> usize {
    ty.depth() + usize::from(*ty.leaf() == Type::Str)
}

/// The `degree`th root, rounded down, without floats, whose rounding differs between platforms.
fn root(of: usize, degree: usize) -> usize {
    if degree == 1 {
        of
    } else {
        (1..)
            .take_while(|side: &usize| side.saturating_pow(degree as u32) <= of)
            .last()
            .unwrap_or(0)
    }
}

impl<'a> Sampler<'a> {
    pub fn new(constraints: &'a Constraints, roles: Option<&'a Roles>) -> Self {
        Self {
            constraints,
            roles,
            ranges: Ranges::new(constraints),
        }
    }

    pub fn ranges(&self) -> &Ranges<'a> {
        &self.ranges
    }

    /// About the size of the largest input.
    pub fn largest_size(&self) -> usize {
        let mut rng = Rng::new(0);
        let sizes =
            (0..6).filter_map(|_| self.sample(&mut rng, MAX_SIZE, Form::Maze(Layout::OpenField)));
        sizes
            .take(2)
            .map(|(_, input)| self.constraints.signature.size_of(&input))
            .max()
            .unwrap_or(1)
    }

    /// A valid input of about `size` elements, with a name for its kind; or nothing, if this draw went wrong.
    pub fn sample(&self, rng: &mut Rng, size: usize, form: Form) -> Option<(&'static str, Input)> {
        let mut ranges = self.ranges.clone();
        // Tightening pushes every element to the bound, which `distinct` forbids, so half the tries rely on luck.
        if let Form::Edge(Bound {
            rule, option: None, ..
        }) = form
            && rng.chance(50)
        {
            ranges.tighten(*rule).then_some(())?;
        }
        let signature = &self.constraints.signature;
        let (variables, own) = (&self.constraints.variables, signature.entry().params.len());
        let argument_size = if signature.is_class() {
            root(size, 2)
        } else {
            size
        };
        let lengths: Vec<Vec<usize>> = (0..variables.len())
            .map(|variable| self.lengths(rng, &mut ranges, variable, argument_size, form))
            .collect::<Option<_>>()?;
        let mut lone: Vec<usize> = (0..own)
            .filter(|&variable| {
                variables[variable].ty.range().is_some()
                    && self.constraints.options(variable).is_none()
            })
            .collect();
        rng.shuffle(&mut lone);
        let mut values = vec![Value::Null; variables.len()];
        for variable in lone {
            let quantity = Quantity {
                variable,
                depth: 0,
                measure: Measure::Value,
            };
            let number = draw_number(rng, ranges.get(&quantity).unwrap_or((0, 100)), size);
            ranges.fix(&quantity, number).then_some(())?;
            values[variable] = Value::Int(number);
        }
        let fillers: Vec<Filler> = lengths
            .into_iter()
            .enumerate()
            .map(|(variable, lengths)| {
                Filler::new(
                    rng,
                    self.constraints,
                    &ranges,
                    &self.ranges,
                    variable,
                    lengths,
                    size,
                )
            })
            .collect();
        let mut label = "random";
        for (value, filler) in values
            .iter_mut()
            .zip(&fillers)
            .take(own)
            .filter(|(value, _)| value.is_null())
        {
            let layout = if let Form::Maze(layout) = form {
                Some(layout)
            } else {
                None
            };
            let (kind, drawn) =
                grid::draw(rng, filler, self.roles, layout).unwrap_or_else(|| filler.draw(rng));
            *value = drawn;
            label = if label == "random" { kind } else { label };
        }
        if let Signature::Class(..) = signature {
            return Some((label, self.calls(rng, values, &ranges, &fillers, size)?));
        }
        self.constraints
            .repair(&mut values)
            .then_some((label, values))
    }

    /// Chooses and fixes each of a variable's lengths, outermost first in the result.
    fn lengths(
        &self,
        rng: &mut Rng,
        ranges: &mut Ranges,
        variable: usize,
        size: usize,
        form: Form,
    ) -> Option<Vec<usize>> {
        let ty = &self.constraints.variables[variable].ty;
        let count = levels(ty)
            - usize::from(*ty.leaf() == Type::Str && self.constraints.options(variable).is_some());
        let quantity = |depth| Quantity {
            variable,
            depth,
            measure: Measure::Length,
        };
        let range = |ranges: &Ranges, depth| {
            let (low, high) = ranges.get(&quantity(depth)).unwrap_or((
                1,
                if depth == ty.depth() {
                    8
                } else {
                    UNSTATED_LENGTH
                },
            ));
            (
                low,
                if high > 1 << 60 {
                    low.max(1) * UNSTATED_LENGTH
                } else {
                    high
                },
            )
        };
        let thin = match form {
            Form::Wide if count > 1 => Some(0),
            Form::Tall if count > 1 => Some(count - 1),
            _ => None,
        };
        let mut order: Vec<usize> = (0..count).collect();
        rng.shuffle(&mut order);
        order.sort_by_key(|&depth| (Some(depth) != thin, range(ranges, depth).1));
        let (mut lengths, mut room) = (vec![0; count], size);
        for (done, &depth) in order.iter().enumerate() {
            let (low, high) = range(ranges, depth);
            let even = root(room, count - done);
            let wanted = match form {
                _ if Some(depth) == thin => low as usize + rng.below(2) * rng.below(2),
                Form::Any | Form::Edge(_) if done + 1 < count && rng.chance(60) => {
                    even / 2 + rng.below(even * 3 / 2 + 2)
                }
                _ => even,
            };
            // A product's bound is met only by its divisors, so the nearest length that leaves a way on is taken.
            let nearest = (wanted as i128).min(high).max(low);
            let leaves_a_way = |length: &i128| {
                !matches!(form, Form::Edge(_)) || ranges.clone().fix(&quantity(depth), *length)
            };
            let length = (nearest..=high.min(nearest + 500)).find(leaves_a_way)?;
            ranges.fix(&quantity(depth), length).then_some(())?;
            lengths[depth] = usize::try_from(length).ok()?;
            room /= lengths[depth].max(1);
        }
        (lengths
            .iter()
            .fold(1usize, |total, &length| total.saturating_mul(length))
            <= 10 * MAX_SIZE)
            .then_some(lengths)
    }

    fn calls(
        &self,
        rng: &mut Rng,
        mut values: Vec<Value>,
        ranges: &Ranges,
        fillers: &[Filler],
        size: usize,
    ) -> Option<Input> {
        let (constraints, signature) = (self.constraints, &self.constraints.signature);
        let own = signature.entry().params.len();
        let (low, high) = ranges
            .get(&Quantity {
                variable: own,
                depth: 0,
                measure: Measure::Value,
            })
            .unwrap_or((1, 1000));
        let count = (size as i128 / 2)
            .min(high)
            .max(low)
            .clamp(0, 10 * MAX_SIZE as i128);
        values[own] = Value::Int(count);
        constraints
            .repair_values(&mut values, false)
            .then_some(())?;
        let (mut names, mut arguments) = (
            vec![Value::text(&signature.entry().name)],
            vec![Value::List(values[..own].to_vec())],
        );
        let methods = signature.methods();
        let odds: Vec<usize> = (0..methods.len())
            .flat_map(|method| vec![method; 1 + rng.below(3)])
            .collect();
        for _ in 0..count {
            let method = &methods[rng.pick(&odds)];
            let variables: Vec<usize> = method
                .params
                .iter()
                .map(|param| constraints.variable_of(param))
                .collect();
            variables
                .iter()
                .for_each(|&variable| values[variable] = fillers[variable].draw(rng).1);
            constraints.repair_values(&mut values, true).then_some(())?;
            names.push(Value::text(&method.name));
            arguments.push(Value::List(
                variables
                    .iter()
                    .map(|&variable| std::mem::take(&mut values[variable]))
                    .collect(),
            ));
        }
        let input = vec![Value::List(names), Value::List(arguments)];
        constraints.check(&input).is_ok().then_some(input)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::constraints;

    #[test]
    fn every_bound_is_reached_by_a_valid_input() {
        let table: &[(&[&str], &[&str])] = &[
            (
                &["a: Vec<i32>", "k: i64"],
                &[
                    "1 <= k <= a.length <= 500",
                    "-10^9 <= a[i] <= 10^9",
                    "distinct(a)",
                    "sorted(a)",
                ],
            ),
            (
                &["g: Vec<Vec<char>>"],
                &[
                    "m == g.length",
                    "n == g[i].length",
                    "2 <= m, n <= 30",
                    "m * n <= 200",
                    "g[i][j] in ['.', 'S']",
                    "count(g, 'S') == 1",
                ],
            ),
            (
                &["n: i32", "e: Vec<Vec<i32>>"],
                &[
                    "2 <= n <= 50",
                    "0 <= e.length <= 99",
                    "e[i].length == 3",
                    "0 <= e[i][0] < e[i][1] < n",
                    "1 <= e[i][2] <= 10^6",
                ],
            ),
            (
                &["t: TreeNode", "w: Vec<String>"],
                &[
                    "0 <= t.length <= 40",
                    "0 <= t[i] <= 99",
                    "bst(t)",
                    "1 <= w.length <= 9",
                    "0 <= w[i].length <= 5",
                    "chars(w) in 'xyz'",
                ],
            ),
            (
                &["a: Vec<i32>"],
                &[
                    "n == a.length / 2",
                    "a.length % 2 == 0",
                    "1 <= n <= 300",
                    "0 <= a[i] < n",
                ],
            ),
            (
                &["s: String"],
                &["3 <= s.length <= 50", "count(s, '=') == 1"],
            ),
            (
                &["t: Vec<Vec<String>>"],
                &[
                    "1 <= t.length <= 9",
                    "t[i].length == 2",
                    "t[i][0].length == 3",
                    "t[i][0] != t[i][1]",
                ],
            ),
        ];
        for (params, lines) in table {
            let rules = constraints(params, lines);
            let (sampler, mut rng) = (Sampler::new(&rules, None), Rng::new(1));
            for bound in rules.bounds() {
                let mut inputs =
                    (0..300).filter_map(|_| sampler.sample(&mut rng, 6, Form::Edge(&bound)));
                let (_, input) = inputs
                    .find(|(_, input)| rules.reaches(input, &bound))
                    .unwrap_or_else(|| panic!("{}", bound.label));
                assert_eq!(rules.check(&input), Ok(()));
            }
        }
    }
}
