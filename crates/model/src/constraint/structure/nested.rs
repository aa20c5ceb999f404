//! A list whose items are integers or lists of the same kind, or the text of one.

use std::sync::Arc;

use super::arguments::{Arguments, Wanted};
use super::{Canvas, Structure, text_of};
use crate::constraint::ranges::{Range, uniform};
use crate::value::{Input, Param, Type, Value, literal};
use floodmark_runtime::setter::Rng;

/// Well within what every runtime's JSON reader allows.
const MOST_LEVELS: i128 = 50;

#[derive(Debug)]
struct Nested {
    variable: usize,
    most_levels: usize,
    /// No other constraint can speak of the integers, as they stand at every depth.
    range: Range,
}

pub fn read(arguments: &mut Arguments) -> Result<Arc<dyn Structure>, String> {
    let variable = arguments.variable(Wanted::Any)?;
    let is_text = arguments.variables[variable].ty == Type::Str;
    if !is_text && arguments.variables[variable].ty != Type::Nested {
        return Err("expected a field of the type NestedList or String".into());
    }
    let levels = arguments.number("depth").unwrap_or(MOST_LEVELS);
    if !(1..=MOST_LEVELS).contains(&levels) {
        return Err(format!("`depth` must be from 1 to {MOST_LEVELS}"));
    }
    let least = arguments.number("least").unwrap_or(i32::MIN.into());
    let most = arguments.number("most").unwrap_or(i32::MAX.into());
    if least > most {
        return Err("`least` must not be above `most`".into());
    }
    let nested = Nested {
        variable,
        most_levels: levels as usize,
        range: (least, most),
    };
    if is_text {
        return Ok(Arc::new(NestedText(nested)));
    }
    Ok(Arc::new(nested))
}

fn levels(value: &Value) -> usize {
    let deepest = value.items().iter().map(levels).max().unwrap_or(0);
    usize::from(value.is_list()) + deepest
}

/// Adds the place of everything within `value`, outer ones first.
fn places(value: &Value, place: &[usize], out: &mut Vec<Vec<usize>>) {
    for (index, item) in value.items().iter().enumerate() {
        let inner = [place, &[index]].concat();
        out.push(inner.clone());
        places(item, &inner, out);
    }
}

impl Nested {
    /// An item of a list at `level`, made of about `parts` integers and lists.
    fn item(&self, rng: &mut Rng, shape: &str, level: usize, parts: usize) -> Value {
        let is_leaf = parts <= 1 || level == self.most_levels;
        if is_leaf
            && level < self.most_levels
            && rng.chance(if shape == "hollow" { 80 } else { 15 })
        {
            return Value::List(Vec::new());
        }
        if is_leaf {
            let number = if rng.chance(15) {
                0
            } else {
                uniform(rng, self.range)
            };
            return Value::Int(number.clamp(self.range.0, self.range.1));
        }
        let (mut items, mut left) = (Vec::new(), parts - 1);
        while left > 0 {
            let share = match shape {
                "deep" => left.saturating_sub(rng.below(2)).max(1),
                "wide" => 1,
                _ => 1 + rng.below(left),
            };
            items.push(self.item(rng, shape, level + 1, share));
            left -= share;
        }
        rng.shuffle(&mut items);
        Value::List(items)
    }
}

impl Structure for Nested {
    fn flaw(&self, values: &[Value]) -> Option<String> {
        let (list, (least, most)) = (&values[self.variable], self.range);
        let mut stray = None;
        list.each_leaf(&mut |leaf| {
            stray = stray.or(leaf.as_int().filter(|it| !(least..=most).contains(it)));
        });
        match (stray, levels(list)) {
            (Some(number), _) => Some(format!("it holds {number}")),
            (None, levels) if levels > self.most_levels => Some(format!("it has {levels} levels")),
            (None, _) => None,
        }
    }

    fn shapes(&self) -> &'static [&'static str] {
        &["deep", "wide", "hollow"]
    }

    fn generate(&self, canvas: &mut Canvas) -> Option<&'static str> {
        /// Keeps a sum of the integers, each times its depth, far from overflow.
        const MOST_PARTS: usize = 100;
        let count = canvas.length(self.variable);
        let room = (canvas.size / count.max(1)).clamp(4, MOST_PARTS);
        let mut items = Vec::new();
        for _ in 0..count {
            let parts = 1 + canvas.rng.below(room);
            items.push(self.item(canvas.rng, canvas.shape, 1, parts));
        }
        canvas.values[self.variable] = Value::List(items);
        Some(canvas.shape)
    }

    /// Each part is dropped, or replaced by its own items, or by 1.
    fn smaller(&self, values: &[Value], step: usize) -> Option<Input> {
        const WAYS: usize = 3;
        let mut all = Vec::new();
        places(&values[self.variable], &[], &mut all);
        let (&index, outer) = all.get(step / WAYS)?.split_last()?;
        let mut smaller = values.to_vec();
        if let Value::List(items) = smaller[self.variable].at_mut(outer)? {
            let heirs = match step % WAYS {
                0 => Vec::new(),
                1 => items[index].items().to_vec(),
                _ => vec![Value::Int(1)],
            };
            items.splice(index..=index, heirs);
        }
        Some(smaller)
    }

    fn in_words(&self, variables: &[Param]) -> Option<String> {
        let (name, (least, most)) = (&variables[self.variable].name, self.range);
        Some(format!(
            "{name} has at most {} levels, and its integers are from {least} to {most}",
            self.most_levels
        ))
    }
}

/// One item of such a list, written with no spaces, as in `[1,[2,-3]]` or `7`.
#[derive(Debug)]
struct NestedText(Nested);

impl NestedText {
    /// `values` with the item in the place of its text, if that is how the item is written.
    fn parsed(&self, values: &[Value]) -> Option<Input> {
        let text = text_of(&values[self.0.variable]);
        let item = literal::parse(text).ok()?;
        let mut is_sound = item.to_string() == text;
        item.each_leaf(&mut |leaf| is_sound &= leaf.as_int().is_some());
        let mut parsed = values.to_vec();
        parsed[self.0.variable] = item;
        is_sound.then_some(parsed)
    }
}

impl Structure for NestedText {
    fn flaw(&self, values: &[Value]) -> Option<String> {
        match self.parsed(values) {
            Some(parsed) => self.0.flaw(&parsed),
            None => Some("it is not well formed".into()),
        }
    }

    fn shapes(&self) -> &'static [&'static str] {
        self.0.shapes()
    }

    fn generate(&self, canvas: &mut Canvas) -> Option<&'static str> {
        let (least, most) = self.0.range;
        let widest = least.to_string().len().max(most.to_string().len()) + ",".len();
        let parts = canvas.length(self.0.variable).div_ceil(widest + 1);
        let item = self.0.item(canvas.rng, canvas.shape, 0, parts);
        canvas.values[self.0.variable] = Value::text(&item.to_string());
        Some(canvas.shape)
    }

    fn smaller(&self, values: &[Value], step: usize) -> Option<Input> {
        let mut smaller = self.0.smaller(&self.parsed(values)?, step)?;
        smaller[self.0.variable] = Value::text(&smaller[self.0.variable].to_string());
        Some(smaller)
    }

    fn in_words(&self, variables: &[Param]) -> Option<String> {
        Some(self.0.in_words(variables)? + ", and it is written as text")
    }
}
