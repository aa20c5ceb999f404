//! What the runtimes that call a solution by reflection are told about its interface.
//!
//! Each driver hands this over in its language's own notation. It says nothing of how arguments
//! are built, since [`super::arguments`] sends them ready.

use serde::Serialize;

use super::arguments;
use floodmark_model::value::Interface;
use floodmark_model::value::interface::{Calls, Declaration, Form, Reading};

/// A function that a solution declares. Types are spelt as in `problem.toml`, or `Node` or `void`.
#[derive(Debug, Serialize)]
pub struct Function {
    pub name: String,
    pub returns: String,
    pub params: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Description {
    /// The class that a solution declares.
    pub owner: String,
    /// `one`, `sequence` or `round_trip`.
    pub calls: &'static str,
    /// `returned`, `in_place`, `prefix`, `own_node` or `nodes`; or `iterated`, for a class that is
    /// given the fields and then run to its end; or `one_object`, for a round trip on one object.
    pub reading: &'static str,
    /// The position of the value that the answer is read from, or whose nodes are listed; else -1.
    pub subject: isize,
    /// The function that the judge provides, or nothing. It knows the request's last value.
    pub api: &'static str,
    /// What `Node` means, or nothing.
    pub node_kind: &'static str,
    /// The provided class that wraps plain values, or nothing.
    pub object: &'static str,
    /// The class of each table of nodes that opens a request, and the links that it fills.
    pub tables: Vec<(&'static str, &'static [&'static str])>,
    /// The types of the values that follow the arguments, and are not passed.
    pub extras: Vec<String>,
    pub functions: Vec<Function>,
}

fn spell(form: &Form) -> String {
    match form {
        Form::Plain(ty) => ty.to_string(),
        Form::Node(_) => "Node".to_owned(),
        Form::Objects(it) => it.spell(it.class.name(), |inner| format!("Vec<{inner}>")),
    }
}

impl From<&Declaration> for Function {
    fn from(function: &Declaration) -> Self {
        Self {
            name: function.name.clone(),
            returns: function.returns.as_ref().map_or("void".to_owned(), spell),
            params: function.params.iter().map(|it| spell(&it.1)).collect(),
        }
    }
}

impl Description {
    pub fn of(interface: &Interface) -> Self {
        let call = interface.call();
        let reading = match call.map_or(Reading::Returned, |call| call.reading) {
            _ if interface.calls == Calls::Iteration => "iterated",
            _ if interface.keeps_a_table => "one_object",
            Reading::Returned => "returned",
            Reading::InPlace(_) => "in_place",
            Reading::Prefix(_) => "prefix",
            Reading::NodeValue => "own_node",
            Reading::Nodes(_)
            | Reading::Copy(_)
            | Reading::NodeValueIn(_)
            | Reading::IndexIn(_) => "nodes",
        };
        let tables = arguments::table_classes(interface).into_iter();
        let extras = call.map(arguments::extra_types).unwrap_or_default();
        Self {
            owner: interface.owner.clone(),
            calls: match interface.calls {
                Calls::One(_) => "one",
                Calls::Sequence | Calls::Iteration => "sequence",
                Calls::RoundTrip => "round_trip",
            },
            reading,
            subject: call
                .and_then(arguments::subject)
                .map_or(-1, |at| at as isize),
            api: interface.api().map_or("", |api| api.name()),
            node_kind: interface.node_kind().map_or("", |kind| kind.name()),
            object: interface.object_class().map_or("", |class| class.name()),
            tables: tables
                .map(|it| (it.name(), arguments::filled_links(it)))
                .collect(),
            extras: extras.iter().map(ToString::to_string).collect(),
            functions: interface.functions.iter().map(Function::from).collect(),
        }
    }
}
