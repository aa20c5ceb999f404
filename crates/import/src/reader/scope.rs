//! A problem's parameters and examples, and paths into them such as `grid[i]`.

use crate::pattern::pattern;
use floodmark_model::text::same_name;
use floodmark_model::value::{Function, Input, Param, Type, Value};

pub const ANSWER: &str = "answer";

/// What is known of a problem before its promises are read.
pub struct Scope<'a> {
    pub variables: &'a [Param],
    /// A class's methods.
    pub methods: &'a [Function],
    pub examples: Vec<&'a Input>,
    /// The whole statement.
    pub text: &'a str,
}

/// The variable that a path such as `words[i]` starts from.
pub fn root_of(path: &str) -> &str {
    path.split_once('[').map_or(path, |(name, _)| name)
}

/// An array has gaps only where it stands for an n-ary tree.
pub fn is_made_of_nodes(ty: &Type) -> bool {
    matches!(ty, Type::Tree | Type::Linked) || ty.has_gaps()
}

/// `path`, and then `steps` more indexes.
pub fn deeper(path: &str, steps: usize) -> String {
    let unused = ["[i]", "[j]", "[k]"].into_iter();
    let unused = unused.filter(|index| !path.contains(index));
    path.to_owned() + &String::from_iter(unused.take(steps))
}

impl Scope<'_> {
    pub fn position(&self, name: &str) -> Option<usize> {
        (self.variables.iter()).position(|it| same_name(&it.name, name))
    }

    /// The parameters that have a length.
    pub fn sized(&self) -> Vec<&Param> {
        let has_length = |it: &&Param| it.ty.depth() > 0 || it.ty == Type::Str;
        self.variables.iter().filter(has_length).collect()
    }

    /// The type that a path leads to. A string's element is a character.
    pub fn type_of(&self, path: &str) -> Option<&Type> {
        let path = &path.replace("[0].length", ".length");
        let is_a_path =
            pattern!(r"^\w+(\[[^\]]*\])*$").is_match(path) && !path.ends_with(".length");
        let root = &self.variables[self.position(root_of(path)).filter(|_| is_a_path)?].ty;
        let steps = path.matches('[').count();
        let is_a_letter = steps == root.depth() + 1 && *root.leaf() == Type::Str;
        (root.layers().nth(steps)).or(is_a_letter.then_some(&Type::Char))
    }

    /// `path` with its parameter's own spelling, as one that opens a sentence has a capital.
    pub fn as_declared(&self, path: &str) -> String {
        let declared = self
            .position(root_of(path))
            .map(|at| &self.variables[at].name);
        declared.map_or(path.to_owned(), |name| {
            path.replacen(root_of(path), name, 1)
        })
    }

    /// "Result" means the answer, unless a parameter has that name.
    pub fn answer_or<'w>(&self, word: &'w str) -> &'w str {
        self.position(word).map_or(ANSWER, |_| word)
    }

    /// A variable's elements in the examples, or its values if it has none.
    pub fn values(&self, name: &str) -> impl Iterator<Item = &Value> {
        let at = self.position(name);
        let wholes = self.examples.iter().filter_map(move |input| input.get(at?));
        wholes.flat_map(|it| it.items().iter().chain(it.as_str().map(|_| it)))
    }

    /// Whether a string of the variable has several words in an example.
    pub fn has_spaces(&self, name: &str) -> bool {
        self.values(name)
            .filter_map(Value::as_str)
            .any(|it| it.contains(' '))
    }

    /// Whether a variable's rows are pairs, and do not just happen to be in the examples.
    pub fn has_pairs(&self, name: &str) -> bool {
        let says = |rest: &str| self.text.contains(&format!("{name}[i]{rest}"));
        self.width(name) == Some(2) && (says(".length == 2") || !says(".length"))
    }

    /// The length of a variable's rows in the examples, if they all have one.
    pub fn width(&self, name: &str) -> Option<usize> {
        let at = self.position(name)?;
        let arrays = self.examples.iter().filter_map(|input| input.get(at));
        let mut widths = arrays.flat_map(|it| it.items()).map(|it| it.items().len());
        widths.next().filter(|first| widths.all(|it| it == *first))
    }
}
