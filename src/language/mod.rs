//! The one interface behind which each language's driver and runtime stand.

pub mod cache;
mod cpp;
mod curly;
mod java;
mod markers;
mod python;
pub mod rust;
pub mod setter;
mod toolbox;

use std::path::Path;

pub use toolbox::Toolbox;

use crate::error::{Error, Result, suggest};
use crate::problem::{Problem, Source};
use crate::process::worker::Launch;
use crate::value::{Answer, Function, Signature};

const MAX_SOURCE_BYTES: usize = 2 << 20;

/// A new language adds its driver here, and needs nothing else outside its own folder.
pub const DRIVERS: &[&dyn Driver] = &[&rust::Rust, &python::Python, &cpp::Cpp, &java::Java];

/// What a build is for. A driver may use one build for several.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    /// Decides the verdict.
    Judge,
    /// Is timed.
    Timed,
    /// Reports its peak heap.
    Heap,
    /// Stops at an integer overflow, and can say where.
    Checked,
    /// Suits a debugger.
    Debug,
}

/// A language's fixed facts.
pub struct Facts {
    /// As `--lang` and `floodmark.toml` spell it.
    pub name: &'static str,
    pub title: &'static str,
    /// The first is what `start` writes.
    pub extensions: &'static [&'static str],
    pub line_comment: &'static str,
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
}

/// Why a file cannot be run.
#[derive(Clone, Debug)]
pub struct Rejection {
    pub message: String,
    /// Whether the fault is that it does not offer the problem's signature.
    pub wrong_signature: bool,
}

impl Rejection {
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            wrong_signature: false,
        }
    }

    pub fn of_signature(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            wrong_signature: true,
        }
    }
}

pub type Built<T = Program> = std::result::Result<T, Rejection>;

/// What a dying worker's last prints mean.
#[derive(Debug, PartialEq)]
pub enum LastWords {
    OutOfMemory,
    /// With the byte of the prints at which its report starts.
    StackOverflow(usize),
    /// Likewise, and the report reworded.
    Report(usize, String),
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

    /// Code to start from, in LeetCode's form or the language's own, without a heading.
    fn starter(&self, problem: &Problem, leetcode: bool) -> String;

    /// The declarations that a solution needs.
    fn wanted(&self, problem: &Problem) -> String;

    fn outline(&self, code: &str) -> std::result::Result<Outline, String>;

    fn build(&self, tools: &Toolbox, job: &Job) -> Result<Built>;

    /// The words by which another file would bring `file` in as a part of itself.
    fn mentions(&self, _file: &Path) -> Vec<String> {
        Vec::new()
    }

    /// A solution as code that LeetCode's editor takes.
    fn for_leetcode(&self, source: &Source, _signature: &Signature) -> Result<String> {
        Ok(markers::marked_part(&source.text)
            .map_or_else(|| source.text.clone(), |part| part.trim_start().to_owned()))
    }

    fn last_words(&self, _prints: &str, _source: &Source) -> Option<LastWords> {
        None
    }

    /// Rewords the message of an error that the worker caught.
    fn reword(&self, message: &str, _source: &Source) -> String {
        message.to_owned()
    }

    /// The place of the integer overflow that such a message reports, if it does.
    fn overflow_place(&self, _message: &str) -> Option<String> {
        None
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

/// Builds a solution in whichever language it is.
pub fn build(tools: &Toolbox, job: &Job) -> Result<Built> {
    let driver = for_source(job.source)?;
    if job.source.text.len() > MAX_SOURCE_BYTES {
        let what = format!(
            "{} is larger than the limit of {} MB for a solution",
            job.source.name,
            MAX_SOURCE_BYTES >> 20
        );
        return Err(Error::new(what, "check that it is the right file"));
    }
    let attempt = |text: String| {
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
    let whole = crate::text::plain_spaces(&job.source.text);
    // What stands between an editor's markers is what LeetCode gets, but a file may also lean on the rest.
    match markers::marked_part(&whole).map(attempt).transpose()? {
        Some(Ok(program)) => Ok(Ok(program)),
        Some(rejected) => Ok(attempt(whole)?.or(rejected)),
        None => attempt(whole),
    }
}

/// A whole starter file.
pub fn starter_file(driver: &dyn Driver, problem: &Problem, leetcode: bool) -> String {
    let comment = driver.facts().line_comment;
    let lines = [
        Some(problem.heading()),
        problem.url(),
        Some(format!("floodmark problem: {}", problem.name())),
    ];
    // A backslash could continue a C++ comment, or start an escape in Java's.
    let heading: String = lines
        .into_iter()
        .flatten()
        .map(|line| {
            format!(
                "{comment} {}\n",
                crate::text::one_line(&line).replace('\\', "/")
            )
        })
        .collect();
    format!("{heading}\n{}", driver.starter(problem, leetcode))
}

/// Whether `source` is still a starter, apart from comments and spacing.
pub fn is_untouched(driver: &dyn Driver, problem: &Problem, source: &Source) -> bool {
    let bare = |text: &str| -> String {
        let code = text
            .lines()
            .filter(|line| !line.trim_start().starts_with(driver.facts().line_comment));
        code.flat_map(str::split_whitespace).collect()
    };
    let code = bare(&source.text);
    [false, true]
        .into_iter()
        .any(|leetcode| bare(&driver.starter(problem, leetcode)) == code)
}

/// The signature as the runtimes that need no generated code read it: a line for each function, its fields apart by spaces.
fn describe(signature: &Signature) -> String {
    let kind = match signature.answer() {
        _ if signature.is_class() => "class 0".to_owned(),
        Answer::Returned => "returned 0".to_owned(),
        Answer::InPlace(index) => format!("in_place {index}"),
        Answer::Prefix(index) => format!("prefix {index}"),
    };
    let line = |function: &Function| {
        let returns = function
            .returns
            .as_ref()
            .map_or("void".to_owned(), ToString::to_string);
        function
            .params
            .iter()
            .fold(format!("{} {returns}", function.name), |line, param| {
                format!("{line} {}", param.ty)
            })
    };
    signature
        .functions()
        .map(line)
        .fold(kind, |text, line| format!("{text};{line}"))
}

/// A parameter's name, changed if it is one of a language's `keywords`.
fn avoiding(name: &str, keywords: &str) -> String {
    if keywords.split(' ').any(|keyword| keyword == name) {
        format!("{name}_")
    } else {
        name.to_owned()
    }
}

/// Runs `launch` under gdb or lldb up to a function of the given name in the user's code.
fn native_debugger(launch: Launch, debugger: &str, breakpoint: &str) -> Result<Launch> {
    let program = which::which(debugger).map_err(|_| {
        Error::new(
            format!("{debugger} was not found on PATH"),
            "install gdb or lldb with your package manager",
        )
    })?;
    let args = if debugger.contains("lldb") {
        ["-o", &format!("b {breakpoint}"), "-o", "run", "--"]
            .map(Into::into)
            .to_vec()
    } else {
        [
            "-q",
            "-iex",
            "set auto-load gdb-scripts off",
            "-iex",
            "set auto-load python-scripts off",
            "-ex",
            &format!("break {breakpoint}"),
            "-ex",
            "run",
            "--args",
        ]
        .map(Into::into)
        .to_vec()
    };
    Ok(Launch {
        program,
        args: [args, vec![launch.program.into()], launch.args].concat(),
        env: launch.env,
    })
}
