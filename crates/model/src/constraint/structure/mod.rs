//! Kinds of value that filling at random cannot make: graphs, permutations, expressions and the like.
//!
//! Each is declared by one constraint, and lives in one file that checks, draws, mends and shrinks it.

mod adjacency;
mod anagrams;
pub mod arguments;
mod brackets;
mod canvas;
mod date;
mod distinct_pairs;
mod edges;
mod encoded;
mod expression;
mod file_path;
mod full_tree;
mod graph;
mod graph_shape;
mod intervals;
mod kinship;
mod matrix;
mod member;
mod mountain;
mod nary_tree;
mod nested;
mod number;
mod occurrences;
mod one_pair;
mod orderings;
mod palindrome;
mod parents;
mod primes;
mod random_links;
mod rpn;
mod sentence;
mod shared_tail;
mod star_pattern;
mod tagged;
mod tally;
mod template;
mod traversals;
pub mod tree_shape;
mod variety;

use std::fmt::Debug;
use std::sync::Arc;

pub use canvas::Canvas;

use self::arguments::Arguments;
use super::ranges::Ranges;
use crate::value::{Input, Param, Value};
use floodmark_runtime::setter::Rng;

/// The name of a draw that has no particular shape.
pub const RANDOM: &str = "random";

/// What a structure's rows stand for, where that can be drawn.
pub enum Meaning {
    Intervals,
    Graph {
        nodes: usize,
        /// The number of the first node, as it is written.
        first: i128,
        /// Each from one node to another, counting from zero, and perhaps with a weight.
        edges: Vec<(usize, usize, Option<i128>)>,
        directed: bool,
    },
}

/// In every method, `values` has one value for each of the constraints' variables.
pub trait Structure: Debug + Send + Sync {
    /// What keeps the values from being this structure.
    fn flaw(&self, values: &[Value]) -> Option<String>;

    /// The names of its worst cases, the most telling first.
    fn shapes(&self) -> &'static [&'static str] {
        &[]
    }

    /// Makes the choices that must come before any length, such as a graph's number of nodes.
    fn prepare(&self, _rng: &mut Rng, _size: usize, _shape: &str, _ranges: &mut Ranges) {}

    /// Rewrites values that were filled at random, and returns the name of what it drew.
    fn generate(&self, canvas: &mut Canvas) -> Option<&'static str>;

    /// Makes the values this structure again after a small edit, if a small change can.
    fn mend(&self, _values: &mut [Value]) {}

    /// Makes a change that editing one element cannot. Returns whether it has any such change.
    fn mutate(&self, _rng: &mut Rng, _values: &mut [Value]) -> bool {
        false
    }

    /// The `step`th way to a smaller value that dropping elements cannot take, until there are no more.
    fn smaller(&self, _values: &[Value], _step: usize) -> Option<Input> {
        None
    }

    /// The variables whose values it limits, beside its subject.
    fn others_limited(&self) -> &[usize] {
        &[]
    }

    fn meaning(&self, _values: &[Value]) -> Option<Meaning> {
        None
    }

    /// The promise as a sentence, if it makes one.
    fn in_words(&self, variables: &[Param]) -> Option<String>;
}

/// A structure with the constraint that declares it.
#[derive(Clone, Debug)]
pub struct Declared {
    pub structure: Arc<dyn Structure>,
    /// The variable that it is chiefly about.
    pub subject: usize,
    pub source: String,
}

type Reader = fn(&mut Arguments) -> Result<Arc<dyn Structure>, String>;

const READERS: &[(&str, Reader)] = &[
    ("adjacency", adjacency::read_lists),
    ("adjacency_matrix", adjacency::read_matrix),
    ("anagram", kinship::read_anagram),
    ("anagrams", anagrams::read),
    ("apart", kinship::read_apart),
    ("brackets", brackets::read),
    ("complete", full_tree::read_complete),
    ("date", date::read),
    ("distinct_pairs", distinct_pairs::read),
    ("edges", edges::read),
    ("encoded", encoded::read),
    ("expression", expression::read),
    ("intervals", intervals::read),
    ("lone", occurrences::read_lone),
    ("majority", occurrences::read_majority),
    ("matches", template::read),
    ("member", member::read),
    ("mountain", mountain::read),
    ("nary_tree", nary_tree::read),
    ("nested", nested::read),
    ("number", number::read),
    ("one_pair", one_pair::read),
    ("one_repeat", occurrences::read_one_repeat),
    ("palindrome", palindrome::read),
    ("parents", parents::read),
    ("path", file_path::read),
    ("pattern", star_pattern::read),
    ("perfect", full_tree::read_perfect),
    ("permutation", orderings::read_permutation),
    ("primes", primes::read),
    ("random_links", random_links::read),
    ("rotated", orderings::read_rotated),
    ("rpn", rpn::read),
    ("shared_tail", shared_tail::read),
    ("sorted_columns", matrix::read_sorted_columns),
    ("sorted_flat", matrix::read_sorted_flat),
    ("subsequence", kinship::read_subsequence),
    ("tagged", tagged::read),
    ("tally", tally::read),
    ("traversals", traversals::read),
    ("triangle", matrix::read_triangle),
    ("variety", variety::read),
    ("within", kinship::read_within),
    ("words", sentence::read),
];

/// What reads the arguments of the structure called `name`.
pub fn reader(name: &str) -> Option<Reader> {
    let found = READERS.iter().find(|(known, _)| *known == name);
    found.map(|(_, reader)| *reader)
}

/// The integers among an array's elements.
fn integers(array: &Value) -> Vec<i128> {
    array.items().iter().filter_map(Value::as_int).collect()
}

fn array_of(numbers: impl IntoIterator<Item = i128>) -> Value {
    Value::List(numbers.into_iter().map(Value::Int).collect())
}

fn text_of(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

#[cfg(test)]
mod tests;
