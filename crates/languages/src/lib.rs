//! The one interface behind which each language's driver and runtime stand.

mod arguments;
pub mod cache;
pub mod config;
mod cpp;
mod debugger;
mod description;
mod diagnostic;
pub mod editor_debug;
mod go;
mod java;
mod markers;
mod node;
mod outline;
mod probe;
pub mod process;
mod python;
mod resident;
pub mod rust;
pub mod search_path;
pub mod setter;
pub mod setup;
mod starter;
mod style;
pub mod submission;
mod toolbox;
pub mod tracing;

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

pub use arguments::ArgumentBuilder;
pub use diagnostic::{Diagnostic, Severity};
use floodmark_syntax::Language;
pub use python::Python;
pub use starter::{is_untouched, starter_file};
pub use toolbox::{Notify, Toolbox};

use crate::process::worker::Launch;
use floodmark_model::CONFIG_FILE;
use floodmark_model::error::{Error, Result, suggest};
use floodmark_model::problem::{Problem, Source};
use floodmark_model::value::Function;

const MAX_SOURCE_BYTES: usize = 2 << 20;

/// A new language adds its driver here, and needs nothing else outside its own folder.
pub const DRIVERS: &[&dyn Driver] = &[
    &rust::Rust,
    &python::Python,
    &cpp::Cpp,
    &java::Java,
    &go::Go,
    &node::Dialect::JavaScript,
    &node::Dialect::TypeScript,
];

/// What a build is for. A driver may use one build for several.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    /// Decides the verdict.
    Judge,
    /// Is timed.
    Timed,
    /// Reports its peak heap.
    Heap,
    /// Reports all the bytes that a call allocates in blocks of 256 or more. Where garbage is
    /// collected that shows its arrays and tables, and leaves out its short-lived objects.
    Arrays,
    /// Stops at an integer overflow, and can say where.
    Checked,
    /// Suits a debugger.
    Debug,
    /// Records its own steps.
    Traced,
}

/// A language's fixed facts.
pub struct Facts {
    /// As `--lang` and `floodmark.toml` spell it.
    pub name: &'static str,
    pub title: &'static str,
    /// The first is what `start` writes.
    pub extensions: &'static [&'static str],
    pub line_comment: &'static str,
    /// The grammar that reads it.
    pub syntax: Language,
    /// What a problem's time limit is multiplied by.
    pub time_scale: u32,
    /// What its runtime needs beyond a problem's memory limit.
    pub extra_memory_mb: u64,
    /// The profiles whose builds differ from [`Profile::Judge`]'s.
    pub profiles: &'static [Profile],
}

pub struct Job<'a> {
    pub source: &'a Source,
    pub problem: &'a Problem,
    pub profile: Profile,
    pub memory_mb: u64,
}

#[derive(Clone, Debug)]
pub struct Program {
    pub launch: Launch,
    /// The solutions in it, by the position that a request gives. A lone one may have no name.
    pub entries: Vec<String>,
    /// Whether a request also names a [`Stage`], as the solutions encode and then decode.
    pub is_round_trip: bool,
    /// Nothing, if the worker takes a case's fields as they are.
    pub builder: Option<Arc<ArgumentBuilder>>,
}

impl Program {
    /// The program of a language whose files hold one solution.
    fn lone(launch: Launch, problem: &Problem) -> Self {
        let field_count = problem.signature().entry().params.len();
        Self {
            launch,
            entries: vec![String::new()],
            is_round_trip: problem.interface.has_stages(),
            builder: ArgumentBuilder::new(&problem.interface, field_count).map(Arc::new),
        }
    }

    /// What a request to `entry` carries for a case with these fields.
    pub fn arguments<'f>(&self, entry: usize, fields: &'f str) -> Cow<'f, str> {
        match &self.builder {
            Some(builder) => builder.build(entry, fields).into(),
            None => fields.into(),
        }
    }
}

/// Why a file cannot be run.
#[derive(Clone, Debug)]
pub struct Rejection {
    /// In the compiler's own words and layout.
    pub message: String,
    /// The same, place by place. It is empty if the compiler named no place.
    pub diagnostics: Vec<Diagnostic>,
    /// Whether the fault is that it does not offer the problem's signature.
    pub wrong_signature: bool,
    /// Whether the compiler was stopped, so that trying again would only double the wait.
    pub timed_out: bool,
}

impl Rejection {
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            diagnostics: Vec::new(),
            wrong_signature: false,
            timed_out: false,
        }
    }

    pub fn with(self, diagnostics: Vec<Diagnostic>) -> Self {
        Self {
            diagnostics,
            ..self
        }
    }

    /// Its diagnostics, each with a file. Where the compiler named no place, one is about all of `source`.
    pub fn places(&self, source: &Source) -> Vec<Diagnostic> {
        let mut places = self.diagnostics.clone();
        if places.is_empty() {
            places.push(Diagnostic::error("", None, None, &self.message));
        }
        for place in places.iter_mut().filter(|it| it.file.is_empty()) {
            place.file.clone_from(&source.name);
        }
        places
    }

    pub fn of_signature(message: impl Into<String>) -> Self {
        Self {
            wrong_signature: true,
            ..Self::new(message)
        }
    }
}

pub type Built<T = Program> = std::result::Result<T, Rejection>;

/// What a dying worker's last prints mean.
#[derive(Debug, PartialEq)]
pub enum Crash {
    OutOfMemory,
    /// The stack overflowed, and the runtime's report starts at this byte of the prints.
    StackOverflow(usize),
    /// A crash's report starts at this byte of the prints, and reads so once it is reworded.
    Report(usize, String),
}

/// An error that a worker caught.
pub struct Panic {
    pub is_overflow: bool,
    /// The nearest line of the solution's own file, if the build can tell.
    pub place: Option<String>,
}

/// The functions that a piece of code declares, for `problem import`.
#[derive(Debug, Default)]
pub struct Outline {
    /// Present if the code is a class with a call sequence.
    pub constructor: Option<Function>,
    /// The likelier entries first. One that has a type floodmark lacks is the reason why.
    pub functions: Vec<std::result::Result<Declared, String>>,
    /// Whether the language cannot tell a character from a string.
    pub lacks_char: bool,
}

#[derive(Debug)]
pub struct Declared {
    pub function: Function,
    /// The parameter that the code says it changes.
    pub changes: Option<usize>,
}

pub trait Driver: Sync {
    fn facts(&self) -> &'static Facts;

    fn setup(&self) -> &'static setup::Setup;

    /// Whether LeetCode offers the problem in this language.
    fn takes(&self, _problem: &Problem) -> bool {
        true
    }

    /// What stands before a starter, so that an editor knows the names that a judge provides.
    fn preamble(&self, _problem: &Problem) -> String {
        String::new()
    }

    /// Code to start from, in LeetCode's form or the language's own, without a heading.
    fn starter(&self, problem: &Problem, leetcode: bool) -> String;

    /// The declarations that a solution needs.
    fn wanted(&self, problem: &Problem) -> String;

    fn outline(&self, code: &str) -> std::result::Result<Outline, String>;

    fn build(&self, tools: &Toolbox, job: &Job) -> Result<Built>;

    /// Whether [`Driver::build`] tries [`Toolbox::compile_warm`] first.
    fn has_resident_compiler(&self) -> bool {
        false
    }

    /// The words by which another file would bring `file` in as a part of itself.
    fn mentions(&self, _file: &Path) -> Vec<String> {
        Vec::new()
    }

    /// A solution as code that LeetCode's editor takes.
    fn for_leetcode(&self, source: &Source, _problem: &Problem) -> Result<String> {
        Ok(markers::marked_part(&source.text)
            .map_or_else(|| source.text.clone(), |part| part.trim_start().to_owned()))
    }

    fn read_crash(&self, _prints: &str, _source: &Source) -> Option<Crash> {
        None
    }

    /// Rewords the message of an error that the worker caught.
    fn reword(&self, message: &str, _source: &Source) -> String {
        message.to_owned()
    }

    /// What to write in place of something outdated in a solution that failed, with this message
    /// if it threw one.
    fn advice(&self, _message: &str, _source: &Source) -> Option<String> {
        None
    }

    /// What such a message says, in a language that has a [`Profile::Checked`] build.
    fn read_panic(&self, _message: &str, _source: &Source) -> Option<Panic> {
        None
    }

    /// Whether its debugger talks to the program through a socket.
    fn debugger_needs_sockets(&self) -> bool {
        false
    }

    /// Wraps a [`Profile::Debug`] build in `debugger`, set to stop in the user's function.
    fn debugger(
        &self,
        tools: &Toolbox,
        job: &Job,
        launch: Launch,
        debugger: &str,
    ) -> Result<Launch>;
}

pub fn for_path(path: impl AsRef<Path>) -> Option<&'static dyn Driver> {
    let extension = path.as_ref().extension()?.to_str()?.to_lowercase();
    DRIVERS
        .iter()
        .copied()
        .find(|driver| driver.facts().extensions.contains(&extension.as_str()))
}

pub fn is_code(path: &str) -> bool {
    for_path(path).is_some()
}

pub fn for_source(source: &Source) -> Result<&'static dyn Driver> {
    for_path(&source.name).ok_or_else(|| {
        let endings: Vec<String> = DRIVERS
            .iter()
            .map(|driver| format!(".{}", driver.facts().extensions[0]))
            .collect();
        Error::new(
            format!("{} is in no language that floodmark judges", source.name),
            format!("its name must end in one of {}", endings.join(", ")),
        )
    })
}

pub fn named(name: &str) -> Result<&'static dyn Driver> {
    let word = name.to_lowercase();
    let is_it = |facts: &Facts| {
        facts.name == word.trim_end_matches('3')
            || facts.title.to_lowercase() == word
            || facts.extensions.contains(&word.as_str())
    };
    DRIVERS
        .iter()
        .copied()
        .find(|driver| is_it(driver.facts()))
        .ok_or_else(|| {
            let names: Vec<&str> = DRIVERS.iter().map(|driver| driver.facts().name).collect();
            Error::new(
                format!("floodmark does not know the language `{name}`"),
                suggest(&word, &names),
            )
        })
}

/// Refuses a language in which LeetCode does not offer the problem.
pub fn require_offered(driver: &dyn Driver, problem: &Problem) -> Result<()> {
    if driver.takes(problem) {
        return Ok(());
    }
    let others = DRIVERS.iter().filter(|other| other.takes(problem));
    let names: Vec<&str> = others.map(|other| other.facts().name).collect();
    let (name, title) = (problem.name(), driver.facts().title);
    Err(Error::new(
        format!("{name} has no form in {title}, here or on LeetCode"),
        format!(
            "it takes {}; for example, run `floodmark start {} --lang {}`",
            names.join(", "),
            problem.handle(),
            names[0]
        ),
    ))
}

/// The code may be right, so it gets no verdict. `versions` has the one needed and the one found.
pub fn too_old(source: &Source, versions: &str) -> Error {
    Error::new(
        format!("{} needs {versions}", source.name),
        format!(
            "install that, and if it is not found give its path under [tools] in {CONFIG_FILE}"
        ),
    )
}

/// Whether `source` is one of the problem's references or mistakes.
fn is_problems_own(source: &Source, problem: &Problem) -> bool {
    let path = source.path.as_ref();
    path.is_none_or(|path| path.starts_with(&problem.folder.path))
}

/// Builds a solution in whichever language it is.
pub fn build(tools: &Toolbox, job: &Job) -> Result<Built> {
    let driver = for_source(job.source)?;
    if !is_problems_own(job.source, job.problem) {
        require_offered(driver, job.problem)?;
    }
    if job.source.text.len() > MAX_SOURCE_BYTES {
        let what = format!(
            "{} is larger than the limit of {} MB for a solution",
            job.source.name,
            MAX_SOURCE_BYTES >> 20
        );
        return Err(Error::new(what, "check that it is the right file"));
    }
    let compile = |text: String| {
        driver.build(
            tools,
            &Job {
                source: &Source {
                    text,
                    ..job.source.clone()
                },
                ..*job
            },
        )
    };
    let attempt = |text: String| match job.profile {
        Profile::Traced => tracing::build(driver, &text, compile),
        _ => compile(text),
    };
    let whole = floodmark_model::text::plain_spaces(&job.source.text);
    // What stands between an editor's markers is what LeetCode gets, but a file may also lean on the rest.
    match markers::marked_part(&whole).map(attempt).transpose()? {
        Some(Ok(program)) => Ok(Ok(program)),
        Some(rejected) => Ok(attempt(whole)?.or(rejected)),
        None => attempt(whole),
    }
}

/// A parameter's name, changed if it is one of a language's `keywords`.
fn avoiding(name: &str, keywords: &str) -> String {
    if keywords.split(' ').any(|keyword| keyword == name) {
        format!("{name}_")
    } else {
        name.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use floodmark_model::problem::manifest::from_text;

    #[test]
    fn a_language_is_known_by_its_name_its_title_or_its_ending() {
        for (word, name) in [("Python3", "python"), ("C++", "cpp"), ("rs", "rust")] {
            assert_eq!(named(word).unwrap().facts().name, name);
        }
        let refusal = named("pyton").err().unwrap().to_string();
        assert!(refusal.contains("did you mean `python`"), "{refusal}");
        assert!(is_code("a/B.JAVA") && !is_code("notes.md"));
    }

    #[test]
    fn rust_is_refused_where_its_nodes_cannot_form_a_cycle() {
        let manifest = "function = 'f(head: ListNode, pos: i32) -> bool'
            call.arguments = ['head = cycle(head, pos)']";
        let problem = from_text(manifest).unwrap();
        let refusal = require_offered(&rust::Rust, &problem).unwrap_err();
        assert!(refusal.to_string().contains("--lang python"), "{refusal}");
        assert!(require_offered(&java::Java, &problem).is_ok());
    }
}
