//! The command line's grammar. Scripts rely on it, so it is only ever added to.

use std::path::PathBuf;

use clap::{Args, ColorChoice, Parser, Subcommand, value_parser};

use super::authoring_args::{CaseCommand, ProblemCommand};
use super::common_args::{LanguageChoice, Targets};
use super::study_args::{Adopt, Attempts, ListMaking, Narrowing, Plan, Recall, SetAside};

const AFTER_HELP: &str = "\
With no command, floodmark says where you are and what today holds.
PROBLEM is a number, a folder name, a slug, a unique part of one, or a LeetCode URL.
Exit status: 0 all accepted, 1 a solution was not, 2 floodmark could not do the job.";

/// An offline judge for LeetCode-style problems
#[derive(Parser)]
#[command(name = "floodmark", version, after_help = AFTER_HELP)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The workspace [default: the nearest folder upward with solutions/ or floodmark.toml]
    #[arg(
        long,
        global = true,
        value_name = "DIR",
        help_heading = "Global options"
    )]
    pub workspace: Option<PathBuf>,
    /// When to use colour
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        help_heading = "Global options"
    )]
    pub color: ColorChoice,
    /// Print one JSON document
    #[arg(long, global = true, help_heading = "Global options")]
    pub json: bool,
}

impl Cli {
    pub fn streams_events(&self) -> bool {
        matches!(&self.command, Some(Command::Test(test)) if test.events)
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Make a workspace, or set its language and study list
    Init(Init),
    /// Practise in the browser: the plan, an editor, verdicts and traces
    Web(super::web::Web),
    /// Set an interview date and a daily budget, or see the plan and the pace
    Plan(Plan),
    /// Start the plan's next problem: a new one, or one that went badly
    Next(Next),
    /// Leave problems out of the plan and the reviews
    Skip(SetAside),
    /// Count problems as covered, since you can do them already
    Known(SetAside),
    /// List the problems, or a study list, with your progress
    List(List),
    /// Read a problem, its hints, its editorial or its references
    Show(Show),
    /// Read the lesson on a pattern, or on your language's library; with no name, list them
    Lesson(Lesson),
    /// Write a starter file
    Start(Start),
    /// Show what code returns and prints, with no verdict
    Run(Run),
    /// Judge solutions; with no file, those under solutions/
    Test(Test),
    /// Judge a file whenever it, or its cases, are saved
    Watch(Targets),
    /// Add or list cases
    #[command(subcommand)]
    Case(CaseCommand),
    /// Hunt for a failing input, and shrink it
    Stress(Stress),
    /// Time solutions carefully against the references, and fit their growth
    Bench(Bench),
    /// Play a case tick by tick
    Replay(Replay),
    /// Step through your code, by default on the input that it last failed on
    Trace(Trace),
    /// Run one case in the foreground, with prints live or under a debugger
    Debug(Debug),
    /// Review for two minutes with no code: say the approach, see the answer, and rate it
    Recall(Recall),
    /// Say what is due for review, start a fresh attempt, or compare it with the old one
    Review(Review),
    /// Sit a timed interview on unseen problems
    Mock(Mock),
    /// List, compare and restore the judged versions of your code
    Attempts(Attempts),
    /// Bring in an old folder of solutions, with their dates and notes
    Adopt(Adopt),
    /// Keep a journal entry on a problem
    Note(Note),
    /// Show your progress, your weakest topics and the mistakes that recur
    Stats(ListChoice),
    /// Write one HTML page of progress, verdicts, code and notes
    Report(Report),
    /// Import, make, generate and check problems
    #[command(subcommand)]
    Problem(ProblemCommand),
    /// Let the programs that this workspace's floodmark.toml chooses run
    Trust {
        /// Withdraw the trust
        #[arg(long)]
        revoke: bool,
    },
    /// Try each language's tool, and say what is contained
    Doctor,
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct ListChoice {
    /// neetcode-150, blind-75, top-interview-150, leetcode-75, floods-and-fires, or one of your own
    /// [default: floodmark.toml's, else neetcode-150]
    #[arg(long, value_name = "NAME")]
    pub list: Option<String>,
}

#[derive(Args)]
pub struct Init {
    /// [default: the current folder]
    pub dir: Option<PathBuf>,
    /// Also write VS Code's tasks and launch settings
    #[arg(long)]
    pub vscode: bool,
    #[command(flatten)]
    pub language: LanguageChoice,
    #[command(flatten)]
    pub plan: ListChoice,
}

#[derive(Args)]
pub struct Next {
    /// A problem that you have not tried, in place of a review or the one in hand
    #[arg(long)]
    pub new: bool,
    /// Any problem that you have not tried
    #[arg(long)]
    pub random: bool,
    #[command(flatten)]
    pub narrowing: Narrowing,
    #[command(flatten)]
    pub plan: ListChoice,
    #[command(flatten)]
    pub starter: StarterFlags,
}

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    pub targets: Targets,
    /// This case, in place of the examples
    #[arg(long, value_name = "NAME")]
    pub case: Option<String>,
    /// One or more inputs, as LeetCode shows them or as its test box has them; - is standard input
    #[arg(
        long,
        value_name = "TEXT",
        conflicts_with = "case",
        allow_hyphen_values = true
    )]
    pub input: Option<String>,
}

#[derive(Args)]
pub struct Mock {
    #[command(subcommand)]
    pub step: Option<MockStep>,
    #[arg(long, value_name = "N", default_value_t = 45, value_parser = value_parser!(u32).range(1..=1440))]
    pub minutes: u32,
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..=10))]
    pub problems: u8,
    #[command(flatten)]
    pub narrowing: Narrowing,
    /// Choose the same problems again
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub plan: ListChoice,
    #[command(flatten)]
    pub starter: StarterFlags,
}

#[derive(Subcommand)]
pub enum MockStep {
    /// Show the problems and the time that is left
    Status,
    /// End the interview, and judge its files
    Submit {
        /// Your solution's time cost, such as "O(n)"; once for each problem, in order. A terminal asks
        #[arg(long, value_name = "TEXT")]
        cost: Vec<String>,
    },
    /// End the interview with no verdicts
    Cancel,
}

#[derive(Args)]
pub struct Report {
    /// [default: floodmark-report.html in the workspace]
    #[arg(value_name = "FILE")]
    pub file: Option<PathBuf>,
    /// The same as FILE
    #[arg(long, short, value_name = "FILE", conflicts_with = "file")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub plan: ListChoice,
}

#[derive(Args)]
pub struct LimitFlags {
    /// CPU time for a case, before a language's allowance
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(1..=100_000_000))]
    pub time_limit: Option<u64>,
    /// Memory, before a language's allowance
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(1..=100_000_000))]
    pub memory_limit: Option<u64>,
}

#[derive(Args)]
pub struct OneCase {
    /// Only this case
    #[arg(long, value_name = "NAME")]
    pub case: Option<String>,
    /// Only this input, as LeetCode shows it
    #[arg(
        long,
        value_name = "TEXT",
        conflicts_with = "case",
        allow_hyphen_values = true
    )]
    pub input: Option<String>,
}

#[derive(Args)]
pub struct Test {
    #[command(flatten)]
    pub targets: Targets,
    /// Only the examples
    #[arg(long, conflicts_with_all = ["case", "input"])]
    pub examples: bool,
    #[command(flatten)]
    pub one: OneCase,
    /// Run every stored case, however many have failed
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub limits: LimitFlags,
    /// Print one JSON object a line as things happen: each stage that is passed, and each result
    #[arg(long)]
    pub events: bool,
    /// End with each fault as FILE:LINE:COLUMN: SEVERITY: MESSAGE, for an editor
    #[arg(long, conflicts_with_all = ["json", "events"])]
    pub places: bool,
    /// Also write a JUnit report
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
}

#[derive(Args)]
pub struct List {
    /// A study list, in its order and by topic; with no name, the workspace's
    #[arg(long, value_name = "NAME", num_args = 0..=1)]
    pub list: Option<Option<String>>,
    /// Only problems with this tag; may be repeated
    #[arg(long)]
    pub tag: Vec<String>,
    #[arg(long, value_parser = floodmark_model::problem::DIFFICULTIES, ignore_case = true)]
    pub difficulty: Option<String>,
    /// Only problems that you have not solved
    #[arg(long)]
    pub unsolved: bool,
    /// Show every problem's tags, even where they give the approach away
    #[arg(long)]
    pub tags: bool,
    #[command(flatten)]
    pub making: ListMaking,
}

#[derive(Args)]
pub struct Show {
    /// [default: the one whose file was saved last]
    pub problem: Option<String>,
    /// Reveal one more hint, or the first N
    #[arg(long, value_name = "N", num_args = 0..=1, group = "part")]
    pub hint: Option<Option<usize>>,
    /// The approaches and their costs
    #[arg(long, group = "part")]
    pub editorial: bool,
    /// The lesson on the problem's pattern
    #[arg(long, group = "part")]
    pub lesson: bool,
    /// The code of the main approach
    #[arg(long, group = "part")]
    pub reference: bool,
    /// With --reference, another of the editorial's approaches
    #[arg(long, value_name = "NAME", requires = "reference")]
    pub approach: Option<String>,
    /// Your accepted code beside the main approach
    #[arg(long, group = "part")]
    pub compare: bool,
    /// Show the tags, though they may give the approach away
    #[arg(long, group = "part")]
    pub tags: bool,
    #[command(flatten)]
    pub language: LanguageChoice,
    /// Print a solution as code that pastes into LeetCode
    #[arg(long, value_name = "FILE", group = "part")]
    pub solution: Option<PathBuf>,
}

#[derive(Args)]
pub struct Lesson {
    /// A pattern such as sliding-window, or `library`
    pub name: Option<String>,
    #[command(flatten)]
    pub language: LanguageChoice,
}

#[derive(Args)]
pub struct StarterFlags {
    #[command(flatten)]
    pub language: LanguageChoice,
    /// Rust in LeetCode's form, not as a Solver
    #[arg(long)]
    pub leetcode: bool,
    /// Open the file in $VISUAL or $EDITOR
    #[arg(long)]
    pub edit: bool,
}

#[derive(Args)]
pub struct Start {
    pub problem: String,
    /// The file's name, without its ending [default: as floodmark.toml's file_name says, else solution]
    #[arg(long)]
    pub name: Option<String>,
    #[command(flatten)]
    pub starter: StarterFlags,
}

fn seconds(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|seconds| *seconds > 0.0 && *seconds < 1e7)
        .ok_or_else(|| "expected a positive number of seconds".to_owned())
}

#[derive(Args)]
pub struct Stress {
    #[command(flatten)]
    pub targets: Targets,
    /// How long to hunt [default: 10, unless --cases is given]
    #[arg(long, value_name = "N", value_parser = seconds)]
    pub seconds: Option<f64>,
    /// Stop after this many inputs
    #[arg(long, value_name = "N")]
    pub cases: Option<usize>,
    /// Repeat an earlier hunt
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Add the failing input to custom.toml
    #[arg(long)]
    pub save: bool,
    #[command(flatten)]
    pub limits: LimitFlags,
}

#[derive(Args)]
pub struct Bench {
    #[command(flatten)]
    pub targets: Targets,
    /// About how long to measure [default: 5, or down to 2 if judging took long]
    #[arg(long, value_name = "N", value_parser = seconds)]
    pub seconds: Option<f64>,
}

#[derive(Args)]
pub struct Replay {
    pub problem: String,
    #[command(flatten)]
    pub one: OneCase,
    /// Write a page with a slider
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub struct Trace {
    #[command(flatten)]
    pub targets: Targets,
    #[command(flatten)]
    pub one: OneCase,
    /// Trace the main reference on the same input
    #[arg(long)]
    pub reference: bool,
    /// The reference's language [default: your file's]
    #[arg(long, requires = "reference")]
    pub lang: Option<String>,
    /// Print the table, even in a terminal
    #[arg(long, conflicts_with = "html")]
    pub table: bool,
    /// Write the player as one page
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub struct Debug {
    #[command(flatten)]
    pub targets: Targets,
    #[command(flatten)]
    pub one: OneCase,
    /// gdb or lldb; pdb for Python; jdb for Java; dlv for Go; node for JavaScript and TypeScript
    #[arg(long)]
    pub debugger: Option<String>,
    /// Run nothing, but prepare the case for an editor's debugger
    #[arg(long, conflicts_with = "debugger")]
    pub for_editor: bool,
}

#[derive(Args)]
pub struct Review {
    /// Start a fresh attempt at this problem
    pub problem: Option<String>,
    /// Start a fresh attempt at the problem that is most overdue
    #[arg(long)]
    pub start: bool,
    /// Show how the latest attempt differs from the solution before it
    #[arg(long, requires = "problem", conflicts_with = "start")]
    pub compare: bool,
    #[command(flatten)]
    pub starter: StarterFlags,
}

#[derive(Args)]
pub struct Note {
    pub problem: String,
    /// Free text. With nothing to add, the journal opens in your editor
    pub text: Option<String>,
    #[arg(long, value_name = "TEXT")]
    pub idea: Option<String>,
    #[arg(long, value_name = "TEXT")]
    pub cost: Option<String>,
    #[arg(long, value_name = "TEXT")]
    pub tricky: Option<String>,
    /// How to recognise it next time
    #[arg(long, value_name = "TEXT", alias = "recognize")]
    pub recognise: Option<String>,
    /// Print the journal
    #[arg(long)]
    pub show: bool,
}
