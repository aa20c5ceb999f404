//! Parses the arguments, calls a use case in `app`, and prints what `report` makes of the result.

mod args;
mod authoring;
mod authoring_args;
mod browse;
mod cases;
mod common_args;
mod editor;
mod exit;
mod judging;
mod listener;
mod output;
mod past;
mod planning;
mod practice;
mod promises;
mod prompt;
mod recall;
mod replay;
mod study_args;
mod targets;
mod terminal;
mod trace;
mod watch;
mod web;

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use serde::Serialize;

use self::args::{Cli, Command};
use self::authoring_args::CaseCommand;
use crate::report::{advice, here};
use floodmark_engine::{Event, Session, fresh_seed};
use floodmark_model::error::{IoContext, Result};
use floodmark_study::history::Mark;
use floodmark_study::{Workspace, nearest_root};

/// Set for a floodmark that `watch` runs, which must stop when its input closes.
const PARENT_VARIABLE: &str = "FLOODMARK_WATCHED";

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// `errors` kept a part of the job from being done.
    fn unless(self, errors: &[String]) -> Self {
        if errors.is_empty() {
            self
        } else {
            Self::Unable
        }
    }
}

/// A session, and the form in which its results are wanted.
struct Context {
    session: Session,
    json: bool,
}

impl Deref for Context {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Context {
    /// Prints the JSON or the text, whichever was asked for.
    fn emit(&self, document: impl Serialize, text: impl FnOnce() -> String) -> Result<Status> {
        if self.json {
            output::print_document(document)?;
        } else {
            output::print(&text())?;
        }
        Ok(Status::Fine)
    }
}

fn completions(shell: clap_complete::Shell) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "floodmark", &mut script);
    output::print(&String::from_utf8_lossy(&script)).map(|()| Status::Fine)
}

/// Whether a command typed in the current folder, with no `--workspace`, would use `workspace`.
fn is_found_from_here(workspace: &Workspace) -> bool {
    let real = |path: &Path| std::fs::canonicalize(path).ok();
    let nearest = workspace.viewpoint.folder().map(nearest_root);
    nearest.is_some_and(|nearest| real(nearest) == real(&workspace.root))
}

fn open_workspace(cli: &Cli) -> Result<Workspace> {
    let open = |root: &Path| {
        let root = std::path::absolute(root).doing("find", root)?;
        Workspace::open(&root, crate::embedded::built_in(), here::viewpoint())
    };
    if let Some(Command::Init(args)) = &cli.command {
        let chosen = args.dir.clone().or(cli.workspace.clone());
        let folder = chosen.unwrap_or_else(|| PathBuf::from("."));
        std::fs::create_dir_all(&folder).doing("create", &folder)?;
        return open(&folder);
    }
    let Some(folder) = &cli.workspace else {
        let here = std::env::current_dir().doing("find", "the current folder")?;
        return open(nearest_root(&here));
    };
    let workspace = open(folder)?;
    if !is_found_from_here(&workspace) {
        advice::name_workspace(&folder.to_string_lossy());
    }
    Ok(workspace)
}

fn run(cli: &Cli) -> Result<Status> {
    if let Some(Command::Completions { shell }) = cli.command {
        return completions(shell);
    }
    let context = &Context {
        session: Session::new(
            open_workspace(cli)?,
            listener::sink(cli),
            exit::supervisor().clone(),
        ),
        json: cli.json,
    };
    let Some(command) = &cli.command else {
        return planning::status(context);
    };
    match command {
        Command::Init(args) => practice::init(context, args),
        Command::Plan(args) => planning::plan(context, args),
        Command::Next(args) => planning::next(context, args),
        Command::Skip(args) => planning::set_aside(context, args, Mark::Skipped),
        Command::Known(args) => planning::set_aside(context, args, Mark::Known),
        Command::Recall(args) => recall::recall(context, args),
        Command::Attempts(args) => past::attempts(context, args),
        Command::Adopt(args) => past::adopt(context, args),
        Command::List(args) => browse::list(context, args),
        Command::Show(args) => browse::show(context, args),
        Command::Lesson(args) => browse::lesson(context, args),
        Command::Start(args) => practice::start(context, args),
        Command::Run(args) => cases::run(context, args),
        Command::Test(args) => judging::test(context, args),
        Command::Watch(args) => watch::watch(context, args),
        Command::Case(CaseCommand::Add(args)) => cases::add(context, args),
        Command::Case(CaseCommand::Valid { problem, case }) => cases::valid(context, problem, case),
        Command::Case(CaseCommand::Invalid(args)) => cases::invalid(context, args),
        Command::Case(CaseCommand::List { problem, case }) => {
            cases::list(context, problem, case.as_deref())
        }
        Command::Stress(args) => judging::stress(context, args),
        Command::Bench(args) => judging::bench(context, args),
        Command::Replay(args) => replay::replay(context, args),
        Command::Trace(args) => trace::trace(context, args),
        Command::Debug(args) => judging::debug(context, args),
        Command::Review(args) => practice::review(context, args),
        Command::Mock(args) => practice::mock(context, args),
        Command::Note(args) => practice::note(context, args),
        Command::Stats(args) => browse::stats(context, args),
        Command::Report(args) => browse::report(context, args),
        Command::Trust { revoke } => practice::trust(context, !revoke),
        Command::Web(args) => web::web(context, args),
        Command::Doctor => judging::doctor(context),
        Command::Problem(command) => authoring::problem(context, command),
        Command::Completions { shell } => completions(*shell),
    }
}

fn stop_when_input_closes() {
    let _ = std::io::copy(&mut std::io::stdin(), &mut std::io::sink());
    let _exiting = exit::clean_up();
    std::process::exit(Status::Unable as i32);
}

/// Exits as clap does, but gives a script that asked for JSON a document too.
fn refuse_usage(error: &clap::Error) -> ! {
    let words = std::env::args_os().take_while(|word| word != "--");
    if error.use_stderr() && words.into_iter().any(|word| word == "--json") {
        output::print_failure(error.to_string().trim_start_matches("error: ").trim_end());
    }
    error.exit()
}

/// Runs the `floodmark` command.
pub fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| refuse_usage(&error));
    output::choose_colour(cli.color, cli.json);
    terminal::handle_signals();
    if std::env::var_os(PARENT_VARIABLE).is_some() {
        std::thread::spawn(stop_when_input_closes);
    }
    let outcome = run(&cli);
    let _exiting = exit::clean_up();
    let status = outcome.unwrap_or_else(|error| {
        listener::sink(&cli)(Event::Failed(error.to_string()));
        if cli.json && !cli.streams_events() {
            output::print_failure(&error.to_string());
        }
        Status::Unable
    });
    ExitCode::from(status as u8)
}
