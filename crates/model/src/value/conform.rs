//! Reads an untyped value by the type that it should have.

use super::{Input, Signature, Type, Value, literal, tree};
use crate::text::{clip, plural};

/// Why a value does not fit, and the indexes that lead to the part at fault.
#[derive(Debug, PartialEq)]
pub struct Misfit {
    pub place: Vec<usize>,
    pub what: String,
}

impl Misfit {
    pub fn new(what: impl Into<String>) -> Self {
        Self {
            place: Vec::new(),
            what: what.into(),
        }
    }

    fn within(mut self, index: usize) -> Self {
        self.place.insert(0, index);
        self
    }

    /// The message, led by the place as seen from a value called `name`.
    pub fn describe(&self, name: &str) -> String {
        format!("{}: {}", spell_place(name, &self.place), self.what)
    }
}

/// `grid[2][3]`.
pub fn spell_place(name: &str, place: &[usize]) -> String {
    place
        .iter()
        .fold(name.to_owned(), |spelt, index| format!("{spelt}[{index}]"))
}

fn wanted(ty: &Type, found: &Value) -> Misfit {
    let kind = match ty {
        Type::F64 => "a number".to_owned(),
        Type::Bool => "true or false".to_owned(),
        Type::Char => "one character in quotes".to_owned(),
        Type::Str => "a string in quotes".to_owned(),
        Type::Array(_) | Type::Linked | Type::Tree | Type::Nested => format!("an array ({ty})"),
        _ => format!("an integer that fits {ty}"),
    };
    Misfit::new(format!(
        "expected {kind}, found {}",
        clip(&found.to_string(), 40)
    ))
}

/// Replaces a string that holds a literal with the value that it spells.
fn unquote(value: &mut Value) -> Result<(), Misfit> {
    if let Value::Str(text) = value {
        *value = literal::parse(text).map_err(|flaw| Misfit::new(flaw.what))?;
    }
    Ok(())
}

/// Makes a whole argument or answer a `ty`. It may be a string that holds a literal.
pub fn conform(value: &mut Value, ty: &Type) -> Result<(), Misfit> {
    if !matches!(ty, Type::Str | Type::Char) {
        unquote(value).map_err(|misfit| {
            if ty.element().is_some() {
                misfit
            } else {
                wanted(ty, value)
            }
        })?;
    }
    fit(value, ty, true)
}

/// Checks a solution's answer, for which no shorthand is allowed.
pub fn conform_strictly(value: &mut Value, ty: &Type) -> Result<(), Misfit> {
    fit(value, ty, false)
}

fn fit(value: &mut Value, ty: &Type, shorthand: bool) -> Result<(), Misfit> {
    match (&mut *value, ty) {
        (Value::Null, Type::Nullable(_)) => {}
        (_, Type::Nullable(inner)) => return fit(value, inner, shorthand),
        (Value::Int(n), _)
            if ty
                .range()
                .is_some_and(|(low, high)| (low..=high).contains(n)) => {}
        (Value::Int(n), Type::F64) => *value = Value::Float(*n as f64),
        (Value::Float(_), Type::F64)
        | (Value::Bool(_), Type::Bool)
        | (Value::Str(_), Type::Str) => {}
        (Value::Str(text), Type::Char) if text.chars().count() == 1 => {}
        (Value::Null, Type::Linked | Type::Tree) => *value = Value::List(Vec::new()),
        (Value::List(items), Type::Tree) => {
            for (index, item) in items
                .iter_mut()
                .enumerate()
                .filter(|(_, item)| !item.is_null())
            {
                fit(item, &Type::I32, shorthand).map_err(|misfit| misfit.within(index))?;
            }
            tree::trim(items);
            if let Some(index) = tree::first_orphan(items) {
                return Err(Misfit::new("this node has no parent in the level order").within(index));
            }
        }
        (Value::List(items), Type::Nested) => {
            for (index, item) in items.iter_mut().enumerate() {
                let own = if item.is_list() { ty } else { &Type::I32 };
                fit(item, own, shorthand).map_err(|misfit| misfit.within(index))?;
            }
        }
        (Value::List(items), Type::Array(_) | Type::Linked) => {
            let element = ty.element().unwrap_or(ty);
            if are_integers_of(items, element) {
                return Ok(());
            }
            for (index, item) in items.iter_mut().enumerate() {
                if shorthand && let (Value::Str(row), Some(cell)) = (&*item, element.element()) {
                    if let Some(cells) = split_row(row, cell).filter(|_| ty.is_grid()) {
                        *item = Value::List(cells);
                        continue;
                    }
                    unquote(item).map_err(|_| wanted(element, item).within(index))?;
                }
                fit(item, element, shorthand).map_err(|misfit| misfit.within(index))?;
            }
        }
        _ => return Err(wanted(ty, value)),
    }
    Ok(())
}

/// The usual array, which one quick pass clears.
fn are_integers_of(items: &[Value], ty: &Type) -> bool {
    ty.range().is_some_and(|(low, high)| {
        let fits = |item: &Value| item.as_int().is_some_and(|n| (low..=high).contains(&n));
        items.iter().all(fits)
    })
}

/// A grid's row written as one string, a character or digit for each cell.
fn split_row(row: &str, cell: &Type) -> Option<Vec<Value>> {
    let mut cells = Vec::with_capacity(row.len());
    match cell {
        Type::Char | Type::Str if !row.starts_with("[\"") => {
            cells.extend(row.chars().map(Value::char))
        }
        _ if cell.range().is_some() && row.bytes().all(|byte| byte.is_ascii_digit()) => {
            cells.extend(row.bytes().map(|digit| Value::Int((digit - b'0').into())));
        }
        _ => return None,
    }
    Some(cells)
}

impl Signature {
    /// Types every argument. A misfit's place starts with the argument's position.
    pub fn conform_input(&self, input: &mut Input) -> Result<(), Misfit> {
        let Self::Function(function, _) = self else {
            return self.conform_calls(input);
        };
        let mut arguments = input.iter_mut().zip(&function.params).enumerate();
        arguments.try_for_each(|(index, (value, param))| {
            conform(value, &param.ty).map_err(|misfit| misfit.within(index))
        })
    }

    fn conform_calls(&self, input: &mut Input) -> Result<(), Misfit> {
        let [names, arguments] = &mut input[..] else {
            return Err(Misfit::new("a class needs two arrays").within(0));
        };
        conform(names, &Type::array(Type::Str)).map_err(|misfit| misfit.within(0))?;
        unquote(arguments).map_err(|misfit| misfit.within(1))?;
        let (calls, lists) = (names.items().len(), arguments.items().len());
        if calls != lists || calls == 0 {
            let what = format!(
                "{} but {} of arguments",
                plural(calls, "call"),
                plural(lists, "list")
            );
            return Err(Misfit::new(what).within(1));
        }
        for (position, (name, given)) in names
            .items_mut()
            .iter_mut()
            .zip(arguments.items_mut())
            .enumerate()
        {
            let callee = self.callee(position, name).ok_or_else(|| {
                let options: Vec<&str> = self
                    .methods()
                    .iter()
                    .map(|method| method.name.as_str())
                    .collect();
                let wanted = if position == 0 {
                    self.entry().name.clone()
                } else {
                    options.join(" or ")
                };
                Misfit::new(format!("expected {wanted}, found {name}"))
                    .within(position)
                    .within(0)
            })?;
            *name = Value::text(&callee.name);
            // Some statements write a call without arguments as `[null]`.
            if callee.params.is_empty() && given.items().iter().all(Value::is_null) {
                *given = Value::List(Vec::new());
            }
            if !given.is_list() || given.items().len() != callee.params.len() {
                let what = format!(
                    "{} takes a list of {}",
                    callee.name,
                    plural(callee.params.len(), "argument")
                );
                return Err(Misfit::new(what).within(position).within(1));
            }
            for (index, (value, param)) in
                given.items_mut().iter_mut().zip(&callee.params).enumerate()
            {
                conform(value, &param.ty)
                    .map_err(|misfit| misfit.within(index).within(position).within(1))?;
            }
        }
        Ok(())
    }

    /// Types the expected answer to an `input` that is already typed.
    pub fn conform_answer(&self, input: &[Value], answer: &mut Value) -> Result<(), Misfit> {
        if let Some(ty) = self.answer_type() {
            // A `NestedInteger` may be a lone integer.
            if *ty == Type::Nested {
                unquote(answer)?;
            }
            let is_lone = *ty == Type::Nested && answer.as_int().is_some();
            return conform(answer, if is_lone { &Type::I32 } else { ty });
        }
        unquote(answer)?;
        let calls = input[0].items();
        if answer.items().len() != calls.len() {
            return Err(Misfit::new(format!(
                "expected one answer for each of the {}",
                plural(calls.len(), "call")
            )));
        }
        for (position, (name, value)) in calls.iter().zip(answer.items_mut()).enumerate() {
            match self
                .callee(position, name)
                .and_then(|callee| callee.returns.as_ref())
            {
                Some(ty) => conform(value, ty).map_err(|misfit| misfit.within(position))?,
                None if value.is_null() => {}
                None => {
                    return Err(Misfit::new(format!(
                        "{name} returns nothing, so this must be null"
                    ))
                    .within(position));
                }
            }
        }
        Ok(())
    }

    /// The message for a misfit from [`Signature::conform_input`].
    pub fn describe(&self, misfit: &Misfit) -> String {
        match misfit.place.split_first() {
            Some((&argument, place)) => {
                format!(
                    "{}: {}",
                    spell_place(self.input_names()[argument], place),
                    misfit.what
                )
            }
            None => misfit.what.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, ty: &str) -> Result<String, String> {
        let mut value = literal::parse(text).unwrap();
        conform(&mut value, &ty.parse().unwrap())
            .map(|()| value.to_string())
            .map_err(|misfit| misfit.describe("x"))
    }

    #[test]
    fn shorthands_expand() {
        assert_eq!(
            read(r#"["02","10"]"#, "Vec<Vec<i32>>").unwrap(),
            "[[0,2],[1,0]]"
        );
        assert_eq!(
            read(r#"["[]"]"#, "Vec<Vec<char>>").unwrap(),
            r#"[["[","]"]]"#
        );
        assert_eq!(
            read(r#""[1,null,2,null]""#, "TreeNode").unwrap(),
            "[1,null,2]"
        );
        assert_eq!(read(r#""[1]""#, "String").unwrap(), r#""[1]""#);
    }

    #[test]
    fn misfits_name_their_place() {
        assert_eq!(
            read("[[1],[2147483648]]", "Vec<Vec<i32>>").unwrap_err(),
            "x[1][0]: expected an integer that fits i32, found 2147483648"
        );
        assert!(
            read("[1,null,null,2]", "TreeNode")
                .unwrap_err()
                .starts_with("x[3]: this node has no parent")
        );
    }
}
