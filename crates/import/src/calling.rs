//! How the fields of a problem's examples become a call.

use floodmark_model::value::{Answer, Function, Param, Signature, Type, Value};

/// The keys of `[call]`.
#[derive(Default)]
pub struct CallTable {
    pub arguments: Vec<String>,
    pub answer: Option<String>,
    pub round_trip: Vec<String>,
    pub one_object: bool,
    pub iterator: Vec<String>,
}

impl CallTable {
    /// A paragraph for the statement, where the answers are not written as LeetCode writes them.
    pub fn remark(&self) -> Option<String> {
        let list = self
            .answer
            .as_ref()?
            .strip_prefix("index(")?
            .strip_suffix(')')?;
        Some(format!(
            "\nfloodmark shows the node that you return as its index in `{list}`, and none as -1.\n"
        ))
    }
}

pub struct Kind {
    pub signature: Signature,
    pub call: CallTable,
    /// What the fields must keep for the arguments to be built.
    pub rules: Vec<String>,
    /// An example's answer from its fields, where the statement gives that in prose.
    pub answer_of: Option<fn(&[Value]) -> Value>,
}

impl Kind {
    /// A function of this name, over these fields.
    pub fn new(name: &str, fields: &[(&str, Type)], returns: Option<Type>) -> Self {
        let param = |(name, ty): &(&str, Type)| Param {
            name: (*name).to_owned(),
            ty: ty.clone(),
        };
        let answer = match returns {
            Some(_) => Answer::Returned,
            None => Answer::InPlace(0),
        };
        let function = Function {
            name: name.to_owned(),
            params: fields.iter().map(param).collect(),
            returns,
        };
        Self {
            signature: Signature::Function(function, answer),
            call: CallTable::default(),
            rules: Vec::new(),
            answer_of: None,
        }
    }
}
