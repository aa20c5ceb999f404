//! Constraints, declared once in LeetCode's own notation, for validating, generating and shrinking.

mod check;
mod eval;
mod parse;
pub mod ranges;
mod repair;

pub use check::Bound;

use crate::value::{Param, Signature, Type, Value};

/// The name by which a class's constraints count its method calls.
pub const CALLS: &str = "calls";

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// Every element; the number identifies the index letter within its rule.
    Each(usize),
    At(Expr),
}

/// A variable and the indexes after it, as in `grid[i][0]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub variable: usize,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    Pow,
    Min,
    Max,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Const(Value),
    Index(usize),
    Value(Path),
    Length(Path),
    /// How many single values under the path equal the given one.
    Count(Path, Value),
    /// The total of a value or a length over all its indexes.
    Sum(Box<Expr>),
    Binary(Op, Box<Expr>, Box<Expr>),
}

/// `>` and `>=` are stored with their sides exchanged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Differs,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    Compare(Expr, Relation, Expr),
    /// The values are listed simplest first.
    OneOf(Path, Vec<Value>),
    /// Every string under the path is made of these characters.
    Alphabet(Path, Vec<char>),
    Distinct(Path),
    Sorted {
        path: Path,
        descending: bool,
    },
    SearchTree(Path),
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub test: Test,
    /// The constraint that it is part of, as it was written.
    pub source: String,
    /// This part alone: `m <= 300` of `2 <= m, n <= 300`.
    pub part: String,
    /// Whether it is about a method's argument, and so applies to each call.
    pub per_call: bool,
}

#[derive(Clone, Debug)]
pub struct Constraints {
    pub signature: Signature,
    /// The parameters. For a class: the constructor's, then `calls`, then the methods'.
    pub variables: Vec<Param>,
    pub rules: Vec<Rule>,
}

impl Constraints {
    /// Reads `lines`, and returns beside the result the position of each one not understood, with the reason.
    pub fn parse(signature: &Signature, lines: &[&str]) -> (Self, Vec<(usize, String)>) {
        let mut variables = signature.entry().params.clone();
        if signature.is_class() {
            variables.push(Param {
                name: CALLS.into(),
                ty: Type::I32,
            });
        }
        let fixed = variables.len();
        for param in signature.methods().iter().flat_map(|method| &method.params) {
            if !variables[fixed..].contains(param) {
                variables.push(param.clone());
            }
        }
        let (rules, refused) = parse::rules(&variables, fixed, lines);
        (
            Self {
                signature: signature.clone(),
                variables,
                rules,
            },
            refused,
        )
    }

    /// The variable that stands for a method's parameter.
    pub fn variable_of(&self, param: &Param) -> usize {
        self.variables
            .iter()
            .rposition(|variable| variable == param)
            .unwrap_or(0)
    }

    /// Whether any rule is about `variable`.
    pub fn mentions(&self, variable: usize) -> bool {
        self.rules
            .iter()
            .flat_map(|rule| rule.test.paths(true))
            .any(|path| path.variable == variable)
    }

    /// The values allowed for the single values of `variable`, if they are listed.
    pub fn options(&self, variable: usize) -> Option<&[Value]> {
        self.rules.iter().find_map(|rule| match &rule.test {
            Test::OneOf(path, options) if path.variable == variable && path.is_general() => {
                Some(&options[..])
            }
            _ => None,
        })
    }

    /// The characters allowed in the strings of `variable`, if they are listed.
    pub fn alphabet(&self, variable: usize) -> Option<&[char]> {
        self.rules.iter().find_map(|rule| match &rule.test {
            Test::Alphabet(path, letters) if path.variable == variable => Some(&letters[..]),
            _ => None,
        })
    }
}

impl Path {
    /// Whether it picks no particular element.
    pub fn is_general(&self) -> bool {
        self.steps.iter().all(|step| matches!(step, Step::Each(_)))
    }

    /// How many index letters range over it.
    fn freedom(&self) -> usize {
        self.steps
            .iter()
            .filter(|step| matches!(step, Step::Each(_)))
            .count()
    }
}

impl Expr {
    /// Whether it depends on an index letter.
    fn varies(&self) -> bool {
        match self {
            Self::Index(_) => true,
            Self::Value(path) | Self::Length(path) | Self::Count(path, _) => path
                .steps
                .iter()
                .any(|step| !matches!(step, Step::At(index) if !index.varies())),
            Self::Binary(_, left, right) => left.varies() || right.varies(),
            Self::Const(_) | Self::Sum(_) => false,
        }
    }

    /// Collects the paths in it. Those inside a sum are included only on request, as it binds their indexes.
    fn paths<'a>(&'a self, summed: bool, out: &mut Vec<&'a Path>) {
        match self {
            Self::Value(path) | Self::Length(path) | Self::Count(path, _) => out.push(path),
            Self::Sum(inner) if summed => inner.paths(summed, out),
            Self::Binary(_, left, right) => [left, right]
                .iter()
                .for_each(|side| side.paths(summed, out)),
            _ => {}
        }
    }
}

impl Test {
    fn paths(&self, summed: bool) -> Vec<&Path> {
        let mut out = Vec::new();
        match self {
            Self::Compare(left, _, right) => [left, right]
                .iter()
                .for_each(|side| side.paths(summed, &mut out)),
            Self::OneOf(path, _)
            | Self::Alphabet(path, _)
            | Self::Distinct(path)
            | Self::Sorted { path, .. }
            | Self::SearchTree(path) => {
                out.push(path);
            }
        }
        out
    }

    /// The path that ranges over all of the rule's index letters.
    fn driver(&self) -> Option<&Path> {
        self.paths(false)
            .into_iter()
            .rev()
            .max_by_key(|path| path.freedom())
    }
}

#[cfg(test)]
mod tests;
