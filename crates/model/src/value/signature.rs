//! What a solution is called with, and where its answer comes from.

use std::fmt;
use std::str::FromStr;

use super::{Type, Value};

const MAX_PARAMS: usize = 10;

/// One value for each parameter. For a class: the call names, then each call's arguments.
pub type Input = Vec<Value>;

#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    pub name: String,
    pub ty: Type,
}

/// A function, method or constructor, named as LeetCode's examples name it.
#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    pub name: String,
    pub params: Vec<Param>,
    pub returns: Option<Type>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Returned,
    /// The parameter at this position, as the call leaves it.
    InPlace(usize),
    /// The first k elements of the parameter at this position, where the call returns k.
    Prefix(usize),
}

impl Answer {
    /// The position of the parameter that the call changes.
    pub fn changed(self) -> Option<usize> {
        match self {
            Self::Returned => None,
            Self::InPlace(index) | Self::Prefix(index) => Some(index),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Signature {
    Function(Function, Answer),
    /// The constructor, which has the class's name, and the methods.
    Class(Function, Vec<Function>),
}

impl Signature {
    /// The function or the constructor.
    pub fn entry(&self) -> &Function {
        let (Self::Function(entry, _) | Self::Class(entry, _)) = self;
        entry
    }

    pub fn is_class(&self) -> bool {
        matches!(self, Self::Class(..))
    }

    pub fn methods(&self) -> &[Function] {
        if let Self::Class(_, methods) = self {
            methods
        } else {
            &[]
        }
    }

    /// The entry, then any methods.
    pub fn functions(&self) -> impl Iterator<Item = &Function> {
        std::iter::once(self.entry()).chain(self.methods())
    }

    pub fn answer(&self) -> Answer {
        if let Self::Function(_, answer) = self {
            *answer
        } else {
            Answer::Returned
        }
    }

    /// The answer's type. A class has none: it answers once for each call.
    pub fn answer_type(&self) -> Option<&Type> {
        let Self::Function(function, answer) = self else {
            return None;
        };
        answer
            .changed()
            .map(|index| &function.params[index].ty)
            .or(function.returns.as_ref())
    }

    /// The name of each value of an [`Input`].
    pub fn input_names(&self) -> Vec<&str> {
        match self {
            Self::Function(function, _) => function
                .params
                .iter()
                .map(|param| param.name.as_str())
                .collect(),
            Self::Class(..) => vec!["calls", "arguments"],
        }
    }

    /// What a class's call at `position` runs, given its name.
    pub fn callee(&self, position: usize, name: &Value) -> Option<&Function> {
        let options = if position == 0 {
            std::slice::from_ref(self.entry())
        } else {
            self.methods()
        };
        let name = name.as_str()?;
        let exact = options.iter().find(|function| function.name == name);
        exact.or_else(|| {
            options
                .iter()
                .find(|function| crate::text::same_name(&function.name, name))
        })
    }

    /// The cells, elements, nodes or calls in `input`.
    pub fn size_of(&self, input: &[Value]) -> usize {
        if self.is_class() {
            return input[0].items().len() + input[1].size();
        }
        input.iter().map(Value::size).sum()
    }

    /// `answer = 3`. Where the function returns a length, that comes first, and then the elements that count.
    pub fn answer_line(&self, label: &str, answer: &Value) -> String {
        match self {
            Self::Function(function, Answer::Prefix(at)) if answer.is_list() => {
                let (length, name) = (answer.items().len(), &function.params[*at].name);
                format!("{label} = {length}, and {name} starts with {answer}")
            }
            _ => format!("{label} = {answer}"),
        }
    }

    /// `input` as LeetCode shows it: `grid = [[0,1]], k = 1`, or a class's two arrays.
    pub fn input_line(&self, input: &[Value]) -> String {
        if self.is_class() {
            return format!("{} {}", input[0], input[1]);
        }
        let parts: Vec<String> = self
            .input_names()
            .iter()
            .zip(input)
            .map(|(name, value)| format!("{name} = {value}"))
            .collect();
        parts.join(", ")
    }
}

/// Names reach generated source in every language, so they are held to what all of them accept.
pub fn identifier(name: &str) -> Result<String, String> {
    let name = name.trim();
    let plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if plain
        && name
            .trim_start_matches('_')
            .starts_with(|c: char| c.is_ascii_alphabetic())
    {
        return Ok(name.to_owned());
    }
    Err(format!(
        "`{name}` is not a name; use letters, digits and `_`"
    ))
}

/// `grid: Vec<Vec<i32>>`.
impl FromStr for Param {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, ty) = text
            .split_once(':')
            .ok_or_else(|| format!("expected `name: type`, found `{}`", text.trim()))?;
        Ok(Self {
            name: identifier(name)?,
            ty: ty.parse()?,
        })
    }
}

/// `shortestPath(grid: Vec<Vec<i32>>, k: i32) -> i32`.
impl FromStr for Function {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let shape = || "expected `name(parameter: type, ...) -> type`".to_owned();
        let (name, rest) = text.split_once('(').ok_or_else(shape)?;
        let (params, returns) = rest.split_once(')').ok_or_else(shape)?;
        let params: Vec<Param> = params
            .split(',')
            .filter(|param| !param.trim().is_empty())
            .map(str::parse)
            .collect::<Result<_, _>>()?;
        if params.len() > MAX_PARAMS {
            return Err(format!(
                "it has more than the limit of {MAX_PARAMS} parameters"
            ));
        }
        if let Some(at) = (1..params.len()).find(|&at| {
            params[..at]
                .iter()
                .any(|earlier| earlier.name == params[at].name)
        }) {
            return Err(format!("two parameters are called `{}`", params[at].name));
        }
        let returns = match returns.trim() {
            "" => None,
            arrow => Some(arrow.strip_prefix("->").ok_or_else(shape)?.parse()?),
        };
        Ok(Self {
            name: identifier(name)?,
            params,
            returns,
        })
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let params: Vec<String> = self
            .params
            .iter()
            .map(|param| format!("{}: {}", param.name, param.ty))
            .collect();
        write!(f, "{}({})", self.name, params.join(", "))?;
        self.returns.iter().try_for_each(|ty| write!(f, " -> {ty}"))
    }
}
