//! Reads a solution's source, in any language that floodmark judges, without compiling it.
//!
//! [`Syntax::parse`] never fails: where the text is not valid code, the answers leave that part
//! out. Lines count from 1. This crate knows nothing of problems, and starts no process.

mod bindings;
mod constants;
mod erasure;
mod flow;
mod indexing;
mod literals;
mod outline;
mod probes;
pub mod sites;
mod tree;
mod uses;

use tree_sitter::{Parser, Tree};

pub use constants::Constant;
pub use erasure::without_types;
pub use flow::{Assignment, Flow};
pub use indexing::Indexing;
pub use literals::Literal;
pub use outline::{Class, Function, Import, Outline, Param};
pub use probes::Probed;
pub use uses::{Call, Mention, Operand, Operation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Rust,
    Python,
    Cpp,
    Java,
    Go,
    JavaScript,
    TypeScript,
}

impl Language {
    fn grammar(self) -> tree_sitter::Language {
        match self {
            Self::Rust => tree_sitter_rust::LANGUAGE,
            Self::Python => tree_sitter_python::LANGUAGE,
            Self::Cpp => tree_sitter_cpp::LANGUAGE,
            Self::Java => tree_sitter_java::LANGUAGE,
            Self::Go => tree_sitter_go::LANGUAGE,
            Self::JavaScript => tree_sitter_javascript::LANGUAGE,
            Self::TypeScript => tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
        }
        .into()
    }
}

/// A file's text with its syntax tree.
pub struct Syntax<'a> {
    language: Language,
    code: &'a str,
    tree: Tree,
}

impl<'a> Syntax<'a> {
    pub fn parse(language: Language, code: &'a str) -> Self {
        let mut parser = Parser::new();
        parser
            .set_language(&language.grammar())
            .expect("the grammars suit this version of tree-sitter");
        // The grammar does not look inside a macro, so `vec![a / b; n]` is read as an array.
        let tree = match language {
            Language::Rust => parser.parse(code.replace("vec![", "    ["), None),
            _ => parser.parse(code, None),
        };
        Self {
            language,
            code,
            tree: tree.expect("nothing cancels the parser"),
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Whether the grammar understood all of the text. Right code can fail this, through a C++
    /// macro or a feature that is newer than the grammar.
    pub fn is_whole(&self) -> bool {
        !self.tree.root_node().has_error()
    }
}

/// The distinct numbers, characters and strings in `code`, in the order in which they first appear.
///
/// `10**9 + 7`, `1 << 30`, `-9999` and `INT_MAX` each give one number. The file's `main`, its
/// tests, its imports and its docstrings give none.
pub fn constants(language: Language, code: &str) -> Vec<Constant> {
    Syntax::parse(language, code).constants()
}

/// The outline of `code`.
pub fn outline(language: Language, code: &str) -> Outline<'_> {
    Syntax::parse(language, code).outline()
}
