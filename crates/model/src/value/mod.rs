//! The one model of values, types and signatures that every problem and language shares.

pub mod compare;
pub mod conform;
mod defect_wording;
pub mod input;
pub mod interface;
pub mod literal;
pub mod nodes;
pub mod object;
pub mod signature;
#[cfg(test)]
mod tests;
pub mod tree;
pub mod types;

use std::cmp::Ordering;
use std::fmt::{self, Write};

use compact_str::CompactString;
use serde::{Serialize, Serializer};

pub use interface::Interface;
pub use signature::{Answer, Function, Input, Param, Signature};
pub use types::Type;

/// A value in LeetCode's JSON form: a character is a short string, a linked list is an array,
/// and a tree is its level order with nulls for gaps.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i128),
    Float(f64),
    Str(CompactString),
    List(Vec<Value>),
}

impl Value {
    pub fn text(text: &str) -> Self {
        Self::Str(text.into())
    }

    pub fn char(c: char) -> Self {
        Self::text(c.encode_utf8(&mut [0; 4]))
    }

    /// The elements of an array; nothing for any other value.
    pub fn items(&self) -> &[Value] {
        if let Self::List(items) = self {
            items
        } else {
            &[]
        }
    }

    pub fn into_items(self) -> Vec<Value> {
        if let Self::List(items) = self {
            items
        } else {
            Vec::new()
        }
    }

    pub fn items_mut(&mut self) -> &mut [Value] {
        if let Self::List(items) = self {
            items
        } else {
            &mut []
        }
    }

    pub fn as_int(&self) -> Option<i128> {
        if let Self::Int(n) = self {
            Some(*n)
        } else {
            None
        }
    }

    pub fn as_float(&self) -> Option<f64> {
        match self {
            Self::Int(n) => Some(*n as f64),
            Self::Float(x) => Some(*x),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::Str(text) = self {
            Some(text)
        } else {
            None
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::List(_))
    }

    /// Rows and columns, if this is a rectangle of single values that is not empty.
    pub fn grid_shape(&self) -> Option<(usize, usize)> {
        let rows = self.items();
        let first = rows.first()?.items();
        let flat = !first.first()?.is_list();
        (flat && rows.iter().all(|row| row.items().len() == first.len()))
            .then_some((rows.len(), first.len()))
    }

    /// How many cells, elements, nodes or characters it holds.
    pub fn size(&self) -> usize {
        match self {
            Self::Null => 0,
            Self::Str(text) => text.len().max(1),
            Self::List(items) => {
                // A call for each number would cost more than the counting.
                let size = |item: &Self| item.as_int().map_or_else(|| item.size(), |_| 1);
                items.iter().map(size).sum()
            }
            _ => 1,
        }
    }

    /// Calls `visit` on everything inside that is neither an array nor a gap.
    pub fn each_leaf<'a>(&'a self, visit: &mut impl FnMut(&'a Value)) {
        match self {
            Self::Null => {}
            Self::List(items) => items.iter().for_each(|item| item.each_leaf(visit)),
            leaf => visit(leaf),
        }
    }

    /// The part that `place`, a list of indexes, leads to.
    pub fn at_mut(&mut self, place: &[usize]) -> Option<&mut Value> {
        place
            .iter()
            .try_fold(self, |value, &index| value.items_mut().get_mut(index))
    }

    /// A total order, in which integers and floats compare by size.
    pub fn order(&self, other: &Self) -> Ordering {
        let rank = |value: &Self| match value {
            Self::Null => 0,
            Self::Bool(b) => 1 + u8::from(*b),
            Self::Int(_) | Self::Float(_) => 3,
            Self::Str(_) => 4,
            Self::List(_) => 5,
        };
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a.cmp(b),
            (Self::Str(a), Self::Str(b)) => a.cmp(b),
            (Self::List(a), Self::List(b)) => {
                let differing = a
                    .iter()
                    .zip(b)
                    .map(|(x, y)| x.order(y))
                    .find(|order| order.is_ne());
                differing.unwrap_or(a.len().cmp(&b.len()))
            }
            _ => match (self.as_float(), other.as_float()) {
                (Some(a), Some(b)) => (a + 0.0).total_cmp(&(b + 0.0)),
                _ => rank(self).cmp(&rank(other)),
            },
        }
    }

    /// Appends compact JSON, which is also what workers read.
    pub fn write_json(&self, out: &mut String) {
        match self {
            Self::Null => out.push_str("null"),
            Self::Bool(b) => out.push_str(if *b { "true" } else { "false" }),
            Self::Int(digit @ 0..=9) => out.push((b'0' + *digit as u8) as char),
            Self::Int(n) => drop(write!(out, "{n}")),
            Self::Float(x) => drop(write!(out, "{x:?}")),
            Self::Str(text) => match *text.as_bytes() {
                // The usual cell of a grid.
                [plain @ (b'#'..=b'[' | b']'..=b'~')] => out.extend(['"', plain as char, '"']),
                _ => floodmark_runtime::wire::write_text(text, out),
            },
            Self::List(items) => write_array(items, out),
        }
    }
}

/// Appends `items` as one JSON array.
pub fn write_array(items: &[Value], out: &mut String) {
    out.push('[');
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            out.push(',');
        }
        item.write_json(out);
    }
    out.push(']');
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = String::new();
        self.write_json(&mut out);
        f.write_str(&out)
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => to.serialize_unit(),
            Self::Bool(b) => to.serialize_bool(*b),
            Self::Int(n) => match (i64::try_from(*n), u64::try_from(*n)) {
                (Ok(n), _) => to.serialize_i64(n),
                (_, Ok(n)) => to.serialize_u64(n),
                _ => to.serialize_f64(*n as f64),
            },
            Self::Float(x) => to.serialize_f64(*x),
            Self::Str(text) => to.serialize_str(text),
            Self::List(items) => to.collect_seq(items),
        }
    }
}
