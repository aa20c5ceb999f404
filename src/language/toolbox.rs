//! What drivers share: the cache, and finding and running the user's own compilers.

use std::collections::HashMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::cache::{self, Cache};
use super::{Built, Rejection};
use crate::error::{Error, IoContext, Result};
use crate::process::tool::{self, Output};
use crate::text::clip;
use crate::workspace::{CONFIG_FILE, Workspace};

const DEFAULT_COMPILE_SECONDS: u64 = 30;

/// For floodmark's own runtimes and libraries, which are built once and may be large.
pub const SETUP_LIMIT: Duration = Duration::from_secs(600);

pub const PROBE_LIMIT: Duration = Duration::from_secs(30);

pub struct Toolbox {
    pub cache: Cache,
    chosen: Vec<(String, PathBuf)>,
    compile_limit: Duration,
    probes: Mutex<HashMap<&'static str, Vec<String>>>,
    /// Tells the user about a long wait.
    pub notify: fn(&str),
}

/// Changes whenever the file is replaced.
pub fn stamp(path: &Path) -> String {
    let meta = std::fs::metadata(path)
        .ok()
        .map(|meta| (meta.len(), meta.modified().ok()));
    format!(
        "{} {meta:?}",
        std::fs::canonicalize(path)
            .as_deref()
            .unwrap_or(path)
            .display()
    )
}

/// A script, such as a version manager's shim, may run a different program each time.
fn is_script(path: &Path) -> bool {
    let mut start = [0; 2];
    std::fs::File::open(path)
        .and_then(|mut file| file.read_exact(&mut start))
        .is_ok()
        && start == *b"#!"
}

impl Toolbox {
    pub fn open(workspace: &Workspace, notify: fn(&str)) -> Result<Self> {
        let config = &workspace.config;
        let mut chosen = Vec::new();
        for (language, program) in &config.tools {
            let is_path = Path::new(program).components().count() > 1;
            chosen.push((
                super::named(language)?.facts().name.to_owned(),
                if is_path {
                    workspace.root.join(program)
                } else {
                    program.into()
                },
            ));
        }
        Ok(Self {
            cache: Cache::open(config.cache_mb.unwrap_or(cache::DEFAULT_LIMIT_MB))?,
            chosen,
            compile_limit: Duration::from_secs(
                config.compile_seconds.unwrap_or(DEFAULT_COMPILE_SECONDS),
            ),
            probes: Mutex::default(),
            notify,
        })
    }

    /// The program that `floodmark.toml` names for `language`, or else the first of `usual` on PATH.
    pub fn find(&self, language: &str, usual: &[&str], install: &str) -> Result<PathBuf> {
        let help = format!(
            "install {install}, or give its path as `{language} = \"...\"` under [tools] in {CONFIG_FILE}"
        );
        match self.chosen.iter().find(|(name, _)| name == language) {
            Some((_, program)) => which::which(program).map_err(|_| {
                Error::new(
                    format!(
                        "{CONFIG_FILE} names {}, which was not found",
                        program.display()
                    ),
                    help,
                )
            }),
            None => usual
                .iter()
                .find_map(|name| which::which(name).ok())
                .ok_or_else(|| {
                    Error::new(
                        format!("{} was not found on PATH", usual.join(" or ")),
                        help,
                    )
                }),
        }
    }

    /// What `ask` says about `program`, remembered while neither it, `context`, nor the file named first in the answer changes.
    /// The last line of the result identifies that file.
    pub fn probe(
        &self,
        language: &'static str,
        program: &Path,
        context: &str,
        ask: impl Fn() -> Result<Vec<String>>,
    ) -> Result<Vec<String>> {
        let mut probes = self.probes.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(answer) = probes.get(language) {
            return Ok(answer.clone());
        }
        let identity =
            |answer: &[String]| stamp(Path::new(answer.first().map_or("", String::as_str)));
        let stamped = || ask().map(|answer| [&answer[..], &[identity(&answer)]].concat());
        let mut answer = Vec::new();
        if !is_script(program) {
            let key = cache::key(&[
                "probe",
                env!("CARGO_PKG_VERSION"),
                language,
                &stamp(program),
                context,
            ]);
            let stored = |folder: PathBuf| {
                std::fs::read_to_string(folder.join("answer"))
                    .unwrap_or_default()
                    .split('\n')
                    .map(str::to_owned)
                    .collect()
            };
            let store = |folder: &Path| {
                std::fs::write(folder.join("answer"), stamped()?.join("\n"))
                    .doing("write", folder)
                    .map(Ok)
            };
            answer = self
                .cache
                .entry(&key, store)?
                .map(stored)
                .unwrap_or_default();
            if answer.last() != Some(&identity(&answer)) {
                let _ = self.cache.get(&key).map(std::fs::remove_dir_all);
                answer.clear();
            }
        }
        if answer.is_empty() {
            answer = stamped()?;
        }
        probes.insert(language, answer.clone());
        Ok(answer)
    }

    pub fn run(&self, command: &mut Command, input: &str, limit: Duration) -> Result<Output> {
        if command.get_current_dir().is_none() {
            command.current_dir(&self.cache.scratch);
        }
        let program = command.get_program().to_owned();
        tool::run(command.env("TMPDIR", &self.cache.scratch), input, limit).doing("run", program)
    }

    /// Asks a tool a quick question, and returns all that it printed.
    pub fn ask(&self, command: &mut Command) -> Result<String> {
        self.require(command, "", self.compile_limit)
            .map(|output| output.stdout + &output.stderr)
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

    /// Compiles a user's code. `blame` picks the user's fault out of a failure; if it finds none, the fault is the machine's.
    pub fn compile(
        &self,
        command: &mut Command,
        input: &str,
        blame: impl FnOnce(&Output) -> Option<Rejection>,
    ) -> Result<Built<Output>> {
        let output = self.run(command, input, self.compile_limit)?;
        if output.succeeded() {
            return Ok(Ok(output));
        }
        if output.status.is_none() {
            let seconds = self.compile_limit.as_secs();
            return Ok(Err(Rejection::new(format!(
                "the compiler did not finish in {seconds} s; `compile_seconds` in {CONFIG_FILE} raises the limit"
            ))));
        }
        let out_of_room = [
            "No space left",
            "quota exceeded",
            "File too large",
            "File size limit",
        ]
        .iter()
        .any(|sign| output.stderr.contains(sign));
        blame(&output)
            .filter(|_| !out_of_room)
            .map(Err)
            .ok_or_else(|| tool_failure(command, &output))
    }
}

fn tool_failure(command: &Command, output: &Output) -> Error {
    let how = output.status.map_or(
        "did not finish".to_owned(),
        crate::process::platform::describe_exit,
    );
    let said = format!("{}{}", output.stdout, output.stderr);
    let what = format!(
        "{} {how}\n{}",
        command.get_program().display(),
        clip(said.trim(), 2000)
    );
    Error::new(
        what.trim_end(),
        "check that it works by itself, and that the cache's disk has room",
    )
}

/// Writes a file of a build.
pub fn write(folder: &Path, name: &str, text: &str) -> Result<PathBuf> {
    let path = folder.join(name);
    std::fs::write(&path, text)
        .doing("write", &path)
        .map(|()| path)
}

/// The folder that a source's includes are relative to.
pub fn base_of<'a>(source: &'a crate::problem::Source, tools: &'a Toolbox) -> &'a Path {
    source
        .path
        .as_deref()
        .and_then(Path::parent)
        .unwrap_or(&tools.cache.scratch)
}

/// The files that the first rule of a compiler's dependency file lists.
pub fn dependencies(makefile: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(makefile)
        .unwrap_or_default()
        .replace("\\\n", " ")
        .replace("\\ ", "\0");
    let _ = std::fs::remove_file(makefile);
    let listed = text
        .lines()
        .next()
        .and_then(|rule| rule.split_once(": "))
        .map_or("", |(_, files)| files);
    listed
        .split_whitespace()
        .map(|file| file.replace('\0', " "))
        .collect()
}
