//! What drivers share: the cache, and finding and running the user's own compilers.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::cache::Cache;
use super::config::{ChosenTool, ToolConfig};
use super::probe::{Findings, Probes};
use super::resident::Residents;
use super::{Built, Rejection, search_path};
use crate::process::Supervisor;
use crate::process::platform::describe_exit;
use crate::process::tool::{self, Output, is_out_of_room};
use crate::process::worker::Launch;
use floodmark_model::CONFIG_FILE;
use floodmark_model::advice::quoted;
use floodmark_model::catalogue::{Catalogue, Pack};
use floodmark_model::error::{Error, IoContext, Result};
use floodmark_model::problem::Source;
use floodmark_model::text::{clip, one_line};

/// For floodmark's own runtimes and libraries, which are built once and may be large.
pub const SETUP_LIMIT: Duration = Duration::from_secs(600);

pub const PROBE_LIMIT: Duration = Duration::from_secs(30);

/// How much of a failing tool's output is quoted.
const QUOTED_CHARACTERS: usize = 2000;

pub type Notify = Box<dyn Fn(&str) + Send + Sync>;

pub struct Toolbox {
    pub cache: Cache,
    /// Where the precompiled references are.
    pub(crate) catalogue: Arc<dyn Catalogue>,
    chosen: Vec<ChosenTool>,
    compile_limit: Duration,
    probes: Probes,
    /// Only those that compile many files have any, such as `watch` and `problem check`.
    residents: Option<Residents>,
    /// Tells the user about a long wait.
    pub notify: Notify,
}

impl Toolbox {
    pub fn open(
        config: ToolConfig,
        catalogue: Arc<dyn Catalogue>,
        notify: Notify,
        supervisor: &Supervisor,
    ) -> Result<Self> {
        Ok(Self {
            cache: Cache::open(config.cache_folder, config.cache_mb, supervisor)?,
            catalogue,
            chosen: config.chosen,
            compile_limit: config.compile_limit,
            probes: Probes::default(),
            residents: None,
            notify,
        })
    }

    /// A toolbox that keeps everything in `folder`, for tests.
    pub fn in_folder(folder: &Path) -> Self {
        Self {
            cache: Cache::in_folder(folder),
            catalogue: Arc::new(Pack::default()),
            chosen: Vec::new(),
            compile_limit: PROBE_LIMIT,
            probes: Probes::default(),
            residents: None,
            notify: Box::new(|_| {}),
        }
    }

    pub fn keeping_compilers(self) -> Self {
        Self {
            residents: Some(Residents::default()),
            ..self
        }
    }

    /// Compiles with a compiler that is kept running, and returns false if none is kept or it failed.
    pub(super) fn compile_warm(&self, resident: &Launch, args: &[&str], folder: &Path) -> bool {
        let residents = self.residents.as_ref();
        residents.is_some_and(|it| it.compile(resident, args, folder, &self.cache))
    }

    /// The program that `floodmark.toml` names for `language`.
    pub fn chosen(&self, language: &str) -> Option<&ChosenTool> {
        self.chosen.iter().find(|tool| tool.language == language)
    }

    /// What `examine` makes of the chosen program for `language`, or else of the first of `usual` on
    /// PATH that it accepts. Windows and macOS have stubs that only offer to install the real tool.
    pub fn find<T>(
        &self,
        language: &str,
        usual: &[&str],
        install: &str,
        examine: impl Fn(&Path) -> Result<T>,
    ) -> Result<T> {
        let missing = |what: String| {
            let setting = format!("`{language} = \"...\"` under [tools] in {CONFIG_FILE}");
            Error::new(
                what,
                format!("install {install}, or give its path as {setting}"),
            )
        };
        if let Some(tool) = self.chosen(language) {
            let shown = one_line(&tool.program.to_string_lossy());
            let program = search_path::find(&tool.program).ok_or_else(|| {
                missing(format!("{CONFIG_FILE} names {shown}, which was not found"))
            })?;
            if tool.is_trusted {
                return examine(&program);
            }
            return Err(Error::new(
                format!(
                    "{CONFIG_FILE} chooses {shown} for {language}, which you have not trusted as \
                     it is now; it was not run"
                ),
                format!(
                    "it would run with all your rights. If you know what it does, run {}; \
                     otherwise remove it from [tools]",
                    quoted(&["trust"])
                ),
            ));
        }
        let mut first_trouble = None;
        for program in usual
            .iter()
            .flat_map(|name| search_path::find_all(name.as_ref()))
        {
            match examine(&program) {
                Ok(found) => return Ok(found),
                Err(error) => _ = first_trouble.get_or_insert(error),
            }
            self.cache.supervisor.check()?;
        }
        let names = usual.join(" or ");
        Err(match first_trouble {
            Some(Error::Advised { what, .. }) => {
                missing(format!("no {names} on PATH will do: {what}"))
            }
            Some(error) => error,
            None => missing(format!("{names} was not found on PATH")),
        })
    }

    /// What `ask` finds out about `program`, remembered while neither it nor `context` changes.
    pub(super) fn probe<T: Serialize + DeserializeOwned>(
        &self,
        program: &Path,
        context: &str,
        ask: impl FnOnce() -> Result<Findings<T>>,
    ) -> Result<Findings<T>> {
        self.probes.recall(&self.cache, program, context, ask)
    }

    pub fn run(&self, command: &mut Command, input: &str, limit: Duration) -> Result<Output> {
        if command.get_current_dir().is_none() {
            command.current_dir(&self.cache.scratch);
        }
        command.env("TMPDIR", &self.cache.scratch);
        search_path::drop_relative_entries(command);
        let program = command.get_program().to_owned();
        let output = tool::run(command, input, limit, &self.cache.supervisor);
        self.cache.supervisor.check()?;
        output.doing("run", program)
    }

    /// Asks a tool a quick question, and returns all that it printed.
    pub fn ask(&self, command: &mut Command) -> Result<String> {
        let output = self.require(command, "", self.compile_limit)?;
        Ok(output.stdout + &output.stderr)
    }

    /// Runs a step that involves none of the user's code, and so must succeed.
    pub fn require(&self, command: &mut Command, input: &str, limit: Duration) -> Result<Output> {
        let output = self.run(command, input, limit)?;
        if output.succeeded() {
            Ok(output)
        } else {
            Err(tool_failure(command, &output))
        }
    }

    /// Compiles a user's code. `blame` picks the user's fault out of a failure; if it finds none,
    /// the fault is the machine's.
    pub fn compile(
        &self,
        command: &mut Command,
        input: &str,
        blame: impl FnOnce(&Output) -> Result<Option<Rejection>>,
    ) -> Result<Built<()>> {
        let output = self.run(command, input, self.compile_limit)?;
        if output.succeeded() {
            return Ok(Ok(()));
        }
        if output.status.is_none() {
            let seconds = self.compile_limit.as_secs();
            let message = format!(
                "the compiler did not finish in {seconds} s; \
                 `compile_seconds` in {CONFIG_FILE} raises the limit"
            );
            return Ok(Err(Rejection {
                timed_out: true,
                ..Rejection::new(message)
            }));
        }
        match blame(&output)? {
            Some(rejection) if !is_out_of_room(&output.stderr) => Ok(Err(rejection)),
            _ => Err(tool_failure(command, &output)),
        }
    }
}

fn tool_failure(command: &Command, output: &Output) -> Error {
    let program = command.get_program().display();
    let ending = output.status.map_or("did not finish".into(), describe_exit);
    let said = format!("{}{}", output.stdout, output.stderr);
    let said = clip(said.trim(), QUOTED_CHARACTERS);
    Error::new(
        format!("{program} {ending}\n{said}").trim_end(),
        "check that it works by itself, and that the cache's disk has room",
    )
}

/// Writes a file of a build.
pub fn write(folder: &Path, name: &str, text: &str) -> Result<()> {
    let path = folder.join(name);
    std::fs::write(&path, text).doing("write", &path)
}

/// The folder that a source's includes are relative to.
pub fn base_of<'a>(source: &'a Source, tools: &'a Toolbox) -> &'a Path {
    let folder = source.path.as_deref().and_then(Path::parent);
    // Unsaved text may be meant for a folder that is yet to be made.
    folder
        .filter(|it| it.is_dir())
        .unwrap_or(&tools.cache.scratch)
}

/// Reads and removes a compiler's dependency file.
pub fn take_dependencies(makefile: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(makefile).unwrap_or_default();
    let _ = std::fs::remove_file(makefile);
    prerequisites(&text)
}

/// The files that a makefile's first rule lists.
pub fn prerequisites(makefile: &str) -> Vec<String> {
    const ESCAPED_SPACE: &str = "\0";
    let text = makefile.replace("\\\n", " ").replace("\\ ", ESCAPED_SPACE);
    let rule = text.lines().next().unwrap_or_default();
    let (_target, files) = rule.split_once(": ").unwrap_or_default();
    let files = files.split_whitespace();
    files.map(|file| file.replace(ESCAPED_SPACE, " ")).collect()
}

#[cfg(test)]
#[test]
fn a_rule_may_run_over_lines_and_name_files_with_spaces() {
    let makefile = "out: a.h my\\ b.h \\\n c.h\n\nother: d.h\n";
    assert_eq!(prerequisites(makefile), ["a.h", "my b.h", "c.h"]);
    assert!(prerequisites("").is_empty());
}
