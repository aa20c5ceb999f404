//! A problem is a folder of data; this reads it.

pub mod approach;
pub mod article;
pub mod built_in;
mod call;
pub mod case_writer;
pub mod cases;
pub mod complexity;
pub mod document;
mod expected;
mod folder;
pub mod hook;
mod host;
pub mod manifest;
pub mod method;
pub mod mistakes;
mod origin;
mod parts;
pub mod pasted;
pub mod recipe;
pub mod rulings;

use std::collections::BTreeMap;

pub use cases::Case;
pub use expected::Expected;
pub use folder::{Folder, MANIFEST, Source, is_clutter, split_name};
pub use host::Host;

use crate::constraint::Constraints;
use crate::error::{Error, Result};
use crate::value::compare::Comparison;
use crate::value::{Interface, Signature, Value};

pub const DIFFICULTIES: [&str; 3] = ["easy", "medium", "hard"];

/// What a case may use, before a language's allowance.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time_ms: u64,
    pub memory_mb: u64,
}

/// What a grid's values mean, so that generators can draw mazes with them.
#[derive(Clone, Debug)]
pub struct Roles {
    pub open: Value,
    pub wall: Value,
    /// What spreads: water, fire, rot.
    pub source: Option<Value>,
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub folder: Folder,
    pub title: String,
    pub number: Option<u64>,
    /// Its name in LeetCode's address.
    pub slug: Option<String>,
    pub host: Host,
    pub difficulty: Option<String>,
    pub tags: Vec<String>,
    pub hints: Vec<String>,
    /// What a solution declares, and how it is called.
    pub interface: Interface,
    pub constraints: Constraints,
    /// The constraints as they were written.
    pub constraint_lines: Vec<String>,
    /// Constraints in words, which nothing checks: while there are any, generated inputs may be invalid.
    pub not_understood: Vec<String>,
    pub comparison: Comparison,
    pub limits: Limits,
    /// How many large cases `problem generate` keeps, where each costs a right solution much time.
    pub large_cases: Option<u64>,
    pub method: method::Method,
    pub roles: Option<Roles>,
    /// The starter's declaration for a language, where LeetCode's differs from the usual one.
    pub declarations: BTreeMap<String, String>,
    /// Whether `problem.toml` is the one that floodmark ships.
    shipped: bool,
    reference: Option<String>,
    oracle: Option<String>,
}

impl Problem {
    pub fn load(folder: Folder) -> Result<Self> {
        let missing = || {
            Error::new(
                format!("{} has no problem.toml", folder.shown("")),
                "add one, or make a folder with `floodmark problem new`",
            )
        };
        let source = folder.read(MANIFEST)?.ok_or_else(missing)?;
        let mut problem = manifest::read(folder, &source)?;
        if !source.shipped
            && let Some(original) = problem.folder.read_shipped(MANIFEST)?
        {
            problem.keep_structures_of(&manifest::read(problem.folder.clone(), &original)?);
        }
        Ok(problem)
    }

    /// A `problem.toml` that extends a built-in problem borrows its references, which are right only
    /// on inputs with the built-in structures, such as `one_pair`. So those that it omits still hold.
    fn keep_structures_of(&mut self, built_in: &Self) {
        let kind = |line: &str| line.split('(').next().unwrap_or(line).trim().to_owned();
        let own = Vec::from_iter(self.constraint_lines.iter().map(|line| kind(line)));
        let structures = built_in.constraints.structures.iter();
        let omitted = structures.filter(|it| !own.contains(&kind(&it.source)));
        let mut lines = self.constraint_lines.clone();
        lines.extend(omitted.map(|it| it.source.clone()));
        let borrowed = Vec::from_iter(lines.iter().map(String::as_str));
        let (constraints, refused) = Constraints::parse(self.signature(), &borrowed);
        // A structure is refused if the user's signature no longer has its parameters.
        if refused.is_empty() {
            self.constraints = constraints;
            self.constraint_lines = lines;
        }
    }

    /// Treats none of the problem's cases as shipped, so that each is validated.
    pub fn untrusting(self) -> Self {
        Self {
            shipped: false,
            ..self
        }
    }

    /// Whether its `problem.toml` is the one that floodmark ships.
    pub fn is_shipped(&self) -> bool {
        self.shipped
    }

    pub fn name(&self) -> &str {
        &self.folder.name
    }

    /// The shortest name by which a command finds it.
    pub fn handle(&self) -> String {
        let in_name = |number: &u64| {
            self.name()
                .trim_start_matches('0')
                .starts_with(&format!("{number}-"))
        };
        self.number
            .filter(in_name)
            .map_or_else(|| self.name().to_owned(), |number| number.to_string())
    }

    pub fn heading(&self) -> String {
        self.number.map_or_else(
            || self.title.clone(),
            |number| format!("{number}. {}", self.title),
        )
    }

    pub fn url(&self) -> Option<String> {
        self.slug
            .as_ref()
            .map(|slug| format!("https://{}/problems/{slug}/", self.host.name()))
    }

    pub fn signature(&self) -> &Signature {
        &self.constraints.signature
    }

    /// The constraints as a person would write them, understood or not.
    pub fn constraints_in_words(&self) -> Vec<String> {
        [self.constraints.in_words(), self.not_understood.clone()].concat()
    }

    /// Whether it names its approaches, and so has a pattern with a lesson.
    pub fn has_approaches(&self) -> bool {
        matches!(self.folder.read(approach::FILE), Ok(Some(_)))
    }

    fn named_reference(&self, name: &str) -> Result<Option<Source>> {
        let file = self.folder.reference_named(name).ok_or_else(|| {
            let what = format!(
                "{}: problem.toml names the reference `{name}`, but reference/ has no such file",
                self.name()
            );
            Error::new(what, "add the file, or correct the name")
        })?;
        self.folder.read(&file)
    }

    /// The solution that supplies answers and sets the pace: the one named, or else the first that `is_code`.
    pub fn reference(&self, is_code: impl Fn(&str) -> bool) -> Result<Option<Source>> {
        match &self.reference {
            Some(name) => self.named_reference(name),
            None => self
                .folder
                .list("reference")
                .iter()
                .find(|file| is_code(file))
                .map_or(Ok(None), |file| self.folder.read(file)),
        }
    }

    /// The brute force that confirms the reference.
    pub fn oracle(&self) -> Result<Option<Source>> {
        self.oracle
            .as_ref()
            .map_or(Ok(None), |name| self.named_reference(name))
    }

    /// Whether many answers are right, and there is no setter to tell which.
    pub fn awaits_a_checker(&self) -> Result<bool> {
        Ok(self.comparison.checker && self.setter()?.is_none())
    }

    pub fn setter(&self) -> Result<Option<Source>> {
        match [
            self.folder.read("setter.rs")?,
            self.folder.read("setter.py")?,
        ] {
            [Some(rust), Some(python)] if !rust.shipped => Err(Error::new(
                format!("{} and {} are both setters", rust.name, python.name),
                "a problem has one; remove the other",
            )),
            [rust, python] => Ok(python.or(rust)),
        }
    }

    /// The error for a job, such as "stress", that cannot be done without a reference.
    pub fn needs_reference(&self, job: &str) -> Error {
        let help = format!(
            "put a right solution (a brute force will do) in {}",
            self.folder.shown("reference")
        );
        Error::new(
            format!(
                "{job} needs a reference solution, and {} has none",
                self.name()
            ),
            help,
        )
    }
}
