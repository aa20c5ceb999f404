//! The commands. Only this layer prints.

mod args;
mod authoring;
mod browse;
mod cases;
mod debug;
mod measure;
mod output;
mod practice;
mod replay;
mod report;
mod start;
mod targets;
mod test;
mod watch;

use std::cell::OnceCell;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use self::args::{CaseCommand, Cli, Command, ProblemCommand};
use crate::language::Toolbox;
use crate::problem::Problem;
use crate::process::platform;
use crate::workspace::progress::Progress;
use crate::workspace::{Workspace, history};

/// Set for a floodmark that `watch` runs, which must stop when its input closes.
const PARENT_VARIABLE: &str = "FLOODMARK_WATCHED";

/// The exit status. Of several, the greatest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine = 0,
    /// A solution was not accepted, or a hunt or a check found a failure.
    Found = 1,
    /// floodmark could not do the job.
    Unable = 2,
}

impl Status {
    fn found_if(found: bool) -> Self {
        if found { Self::Found } else { Self::Fine }
    }
}

struct Context {
    workspace: Workspace,
    json: bool,
    tools: OnceCell<Toolbox>,
}

impl Context {
    /// Opened on first use, so that commands that compile nothing never touch the cache.
    fn tools(&self) -> Result<&Toolbox> {
        if let Some(tools) = self.tools.get() {
            return Ok(tools);
        }
        let tools = Toolbox::open(&self.workspace, output::note)?;
        if let Some(folder) = &tools.cache.unusable {
            output::warn(&format!(
                "the cache {} cannot be written, so this run builds everything afresh; FLOODMARK_CACHE_DIR chooses another",
                folder.display()
            ));
        }
        let gaps = platform::containment().gaps();
        if !gaps.is_empty() && tools.cache.is_first_time("unconfined") {
            output::warn(&format!(
                "on this system a solution can {}; judge only code that you trust",
                gaps.join(", and ")
            ));
        }
        Ok(self.tools.get_or_init(|| tools))
    }

    fn progress(&self) -> Result<Progress> {
        let mut history = self.workspace.history()?;
        if let Some(line) = history.skipped.first() {
            let count = crate::text::plural(history.skipped.len(), "line");
            output::warn(&format!(
                ".floodmark/history.jsonl:{line}: skipped {count} that this floodmark cannot read; the rest is used"
            ));
        }
        // The log keeps the entries of a problem that has been removed, but they count for nothing.
        history.entries.retain_mut(|entry| {
            let name = self.workspace.catalog.current_name(&entry.problem);
            name.map(|name| name.clone_into(&mut entry.problem))
                .is_some()
        });
        Ok(Progress::of(&history.entries, history::now()?))
    }

    /// Every problem that loads, with a warning for each that does not.
    fn problems(&self) -> Vec<Problem> {
        let catalog = &self.workspace.catalog;
        catalog
            .names()
            .filter_map(|name| {
                catalog
                    .load(name)
                    .map_err(|error| output::warn(&error.to_string()))
                    .ok()
            })
            .collect()
    }

    /// Prints the JSON or the text, whichever was asked for.
    fn emit(
        &self,
        json: impl FnOnce() -> serde_json::Value,
        text: impl FnOnce() -> String,
    ) -> Result<()> {
        output::print(&if self.json {
            crate::report::json::document(json())
        } else {
            text()
        })
    }
}

fn run(cli: Cli) -> Result<Status> {
    let folder = match &cli.command {
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "floodmark", &mut script);
            return output::print(&String::from_utf8_lossy(&script)).map(|()| Status::Fine);
        }
        Command::Init { dir } => Some(start::make_folder(dir.clone().or(cli.workspace))?),
        _ => cli.workspace,
    };
    let context = &Context {
        workspace: Workspace::open(folder.as_deref())?,
        json: cli.json,
        tools: OnceCell::new(),
    };
    for namesake in context.workspace.new_namesakes() {
        output::note(&crate::report::problem::namesake(&namesake));
    }
    match cli.command {
        Command::Test(args) => test::test(context, &args),
        Command::List(args) => browse::list(context, &args),
        Command::Show(args) => browse::show(context, &args),
        Command::Start(args) => start::start(context, &args),
        Command::Case(CaseCommand::Add(args)) => cases::add(context, &args),
        Command::Case(CaseCommand::List { problem, case }) => cases::list(context, &problem, case),
        Command::Stress(args) => measure::stress(context, &args),
        Command::Bench(args) => measure::bench(context, &args),
        Command::Watch(args) => watch::watch(context, &args),
        Command::Replay(args) => replay::replay(context, &args),
        Command::Debug(args) => debug::debug(context, &args),
        Command::Problem(ProblemCommand::Import(args)) => authoring::import(context, &args),
        Command::Problem(ProblemCommand::New { name }) => authoring::new(context, &name),
        Command::Problem(ProblemCommand::Generate {
            problems,
            force,
            recipes,
        }) => authoring::generate(context, &problems, force, recipes),
        Command::Problem(ProblemCommand::Check { problems, quick }) => {
            authoring::check(context, &problems, quick)
        }
        Command::Init { .. } => start::init(context),
        Command::Stats => practice::stats(context),
        Command::Review(args) => practice::review(context, &args),
        Command::Note(args) => practice::note(context, &args),
        Command::Report { file, output } => report::report(context, file.or(output)),
        Command::Completions { .. } => Ok(Status::Fine),
    }
}

/// Runs the `floodmark` command.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    output::choose_colour(cli.color, cli.json);
    platform::handle_signals();
    if std::env::var_os(PARENT_VARIABLE).is_some() {
        std::thread::spawn(|| {
            let _ = std::io::copy(&mut std::io::stdin(), &mut std::io::sink());
            platform::release();
            std::process::exit(Status::Unable as i32);
        });
    }
    let status = run(cli).unwrap_or_else(|error| {
        output::error(&error.to_string());
        Status::Unable
    });
    platform::release();
    ExitCode::from(status as u8)
}
