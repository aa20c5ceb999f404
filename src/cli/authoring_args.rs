//! The grammar of the commands that add cases and problems.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::common_args::{LanguageChoice, Targets};

#[derive(Subcommand)]
pub enum CaseCommand {
    /// Add a case to the problem's custom.toml
    Add(CaseAdd),
    /// Settle an undecided verdict: this generated input is one that the problem allows
    Valid { problem: String, case: String },
    /// Settle an undecided verdict: this generated input breaks one of the problem's promises
    Invalid(CaseInvalid),
    /// List a problem's cases
    List {
        problem: String,
        /// Print this case's input whole
        #[arg(long, value_name = "NAME")]
        case: Option<String>,
    },
}

#[derive(Args)]
pub struct CaseInvalid {
    pub problem: String,
    #[arg(required_unless_present = "failed_by")]
    pub case: Option<String>,
    /// In place of one case, every doubtful input that this right solution fails
    #[arg(long, value_name = "FILE", conflicts_with = "case")]
    pub failed_by: Option<PathBuf>,
}

#[derive(Args)]
pub struct CaseAdd {
    pub problem: String,
    /// A file with the input, or leetgo's testcases.txt [default: standard input]
    #[arg(group = "source")]
    pub path: Option<PathBuf>,
    /// The same as PATH
    #[arg(long, value_name = "PATH", group = "source")]
    pub file: Option<PathBuf>,
    /// The input as LeetCode shows it, or one argument a line
    #[arg(
        long,
        value_name = "TEXT",
        group = "source",
        allow_hyphen_values = true
    )]
    pub input: Option<String>,
    /// [default: the reference's answer]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub expected: Option<String>,
    #[arg(long)]
    pub name: Option<String>,
    /// Shown when the case fails
    #[arg(long, value_name = "TEXT")]
    pub note: Option<String>,
    /// Keep an expected value that the reference contradicts
    #[arg(long)]
    pub force: bool,
}

#[derive(Subcommand)]
pub enum ProblemCommand {
    /// Get a problem from LeetCode, or make one from a pasted statement and its starter code
    Import(Import),
    /// Make a right solution, or a brute force, the reference of an imported problem
    Reference(Targets),
    /// Start a checker, for an imported problem on which many answers are right
    Checker {
        problem: String,
        #[command(flatten)]
        language: LanguageChoice,
    },
    /// Say what each promise means that an import did not understand
    Promises {
        problem: String,
        #[command(flatten)]
        language: LanguageChoice,
    },
    /// Make a folder for a problem of your own
    New {
        name: String,
        /// The language of its reference, mistake and setter: rust or python
        #[arg(long, default_value = "rust")]
        lang: String,
    },
    /// Write cases/generated.toml
    Generate {
        #[arg(required = true, value_name = "PROBLEM")]
        problems: Vec<String>,
        /// Replace a generated.toml that was edited by hand
        #[arg(long)]
        force: bool,
        /// Keep large cases as recipes, as the built-in problems do
        #[arg(long)]
        recipes: bool,
    },
    /// Prove problems sound; with none named, all of them
    Check {
        #[arg(value_name = "PROBLEM")]
        problems: Vec<String>,
        /// Leave out the mistakes that are only too slow, and only warn about growth of time
        #[arg(long)]
        quick: bool,
        /// Prove only the mistakes that are too slow
        #[arg(long, conflicts_with = "quick")]
        slow: bool,
    },
}

#[derive(Args)]
pub struct Import {
    /// A number, an address or `daily`. With --starter, a file of text, Markdown or HTML, or -
    #[arg(value_name = "NUMBER|URL|daily|STATEMENT")]
    pub statement: PathBuf,
    /// LeetCode's starter code, or a finished solution
    #[arg(long, value_name = "FILE")]
    pub starter: Option<PathBuf>,
    /// The folder's name [default: from the title]
    #[arg(long, value_name = "SLUG")]
    pub name: Option<String>,
    /// A right solution, however slow
    #[arg(long, value_name = "FILE")]
    pub reference: Option<PathBuf>,
}
