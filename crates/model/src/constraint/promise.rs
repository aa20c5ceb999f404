//! Promises about the answer. Only the reference can tell whether an input keeps them.

use crate::value::{Type, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Promise {
    /// It is not -1, false or empty.
    Exists,
    /// It fits its type, as do the values on the way to it. The reference fails on any other input.
    Fits,
    AtMost(i128),
    LengthAtMost(i128),
}

impl Promise {
    pub fn is_kept_by(self, answer: &Value) -> bool {
        let length = match answer {
            Value::Str(text) => Some(text.chars().count()),
            Value::List(items) => Some(items.len()),
            _ => None,
        };
        match self {
            Self::Exists => {
                length != Some(0) && !matches!(answer, Value::Int(-1) | Value::Bool(false))
            }
            Self::Fits => true,
            Self::AtMost(most) => answer.order(&Value::Int(most)).is_le(),
            Self::LengthAtMost(most) => length.is_none_or(|length| length as i128 <= most),
        }
    }

    pub fn in_words(self, answer: Option<&Type>) -> String {
        match self {
            Self::Exists => "there is always an answer".into(),
            Self::Fits => match answer {
                Some(Type::I32) => "the answer fits in a signed 32-bit integer".into(),
                Some(Type::I64) => "the answer fits in a signed 64-bit integer".into(),
                _ => "no number in the answer overflows its type".into(),
            },
            Self::AtMost(most) => format!("the answer is at most {most}"),
            Self::LengthAtMost(most) => format!("the answer's length is at most {most}"),
        }
    }
}
