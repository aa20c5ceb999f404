//! Finds Go, and builds a module with it.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

use super::imports::GODS;
use crate::probe::Findings;
use crate::toolbox::{PROBE_LIMIT, SETUP_LIMIT, write};
use crate::{Toolbox, cache};
use floodmark_model::error::{Error, IoContext, Result};

const RUNTIME: [(&str, &str); 6] = [
    ("runtime/clock.go", include_str!("runtime/clock.go")),
    (
        "runtime/clock_windows.go",
        include_str!("runtime/clock_windows.go"),
    ),
    ("runtime/codec.go", include_str!("runtime/codec.go")),
    ("runtime/nodes.go", include_str!("runtime/nodes.go")),
    ("runtime/calls.go", include_str!("runtime/calls.go")),
    ("runtime/worker.go", include_str!("runtime/worker.go")),
];

/// A part of the runtime that only a traced build has, as its imports would slow every other.
pub const TRACER: &str = include_str!("runtime/tracer.go");

/// LeetCode's. An older one lacks `slices.Sorted`, and before 1.22 a loop's variable meant another thing.
const OLDEST_MINOR: u32 = 23;

/// Each module of gods, by what follows its path, and its version.
const GODS_VERSIONS: [(&str, &str); 2] = [("", "v1.18.1"), ("/v2", "v2.0.0-alpha")];

/// How much of a failed download's complaint is quoted.
const QUOTED_CHARACTERS: usize = 400;

#[derive(Serialize, Deserialize)]
pub struct Toolchain {
    program: PathBuf,
    /// As in `go1.23.4`.
    version: String,
    /// Changes whenever the compiler or the runtime does.
    #[serde(skip)]
    pub identity: String,
}

/// The modules that `code` imports from, each as `PATH VERSION`.
fn required_modules(code: &str) -> Vec<String> {
    let paths: Vec<&str> = code.split(GODS).skip(1).collect();
    let is_used = |suffix: &str| {
        paths
            .iter()
            .any(|rest| rest.starts_with("/v2") != suffix.is_empty())
    };
    let used = GODS_VERSIONS
        .into_iter()
        .filter(|(suffix, _)| is_used(suffix));
    used.map(|(suffix, version)| format!("{GODS}{suffix} {version}"))
        .collect()
}

impl Toolchain {
    pub fn find(tools: &Toolbox) -> Result<Self> {
        let install = format!("Go 1.{OLDEST_MINOR} or later from https://go.dev/dl");
        tools.find("go", &["go"], &install, |program| {
            Self::at(tools, program, &install)
        })
    }

    fn at(tools: &Toolbox, program: &Path, install: &str) -> Result<Self> {
        let ask = || {
            let mut command = Command::new(program);
            command
                .args(["env", "GOVERSION"])
                .env("GOTOOLCHAIN", "local");
            let answer = tools.require(&mut command, "", PROBE_LIMIT)?.stdout;
            let found = Self {
                program: program.to_owned(),
                version: answer.trim().to_owned(),
                identity: String::new(),
            };
            Ok(Findings::new(found, []))
        };
        let findings = tools.probe(program, "", ask)?;
        let found = Self {
            identity: findings.identity() + &cache::key(&RUNTIME.map(|(_, text)| text)),
            ..findings.facts
        };
        if found.minor_version() < OLDEST_MINOR {
            let what = format!("{} is {}", program.display(), found.version);
            return Err(Error::new(what, format!("install {install}")));
        }
        Ok(found)
    }

    fn minor_version(&self) -> u32 {
        let (_, rest) = self.version.split_once("go1.").unwrap_or_default();
        let digits = rest.split(|c: char| !c.is_ascii_digit()).next();
        digits.and_then(|digits| digits.parse().ok()).unwrap_or(0)
    }

    /// Go's caches and its proxy are the user's own. Their settings for other projects are not.
    fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(folder);
        command.envs([
            ("GOTOOLCHAIN", "local"),
            ("GOWORK", "off"),
            ("GO111MODULE", "on"),
        ]);
        command.envs([
            ("CGO_ENABLED", "0"),
            ("GOFLAGS", "-mod=mod -modcacherw"),
            ("GOOS", ""),
            ("GOARCH", ""),
        ]);
        command
    }

    /// Without paths in them, builds in different folders share Go's cache.
    pub fn build_command(&self, folder: &Path) -> Command {
        let mut command = self.command(folder);
        command.args(["build", "-trimpath", "-buildvcs=false"]);
        command
    }

    /// Makes `folder` a module with the runtime and whatever `code` imports.
    pub fn lay_out(&self, tools: &Toolbox, folder: &Path, code: &str) -> Result<()> {
        std::fs::create_dir(folder.join("runtime")).doing("create", folder)?;
        RUNTIME
            .iter()
            .try_for_each(|(name, text)| write(folder, name, text))?;
        let modules = required_modules(code);
        let (minor, required) = (self.minor_version(), modules.join("\n"));
        let manifest = format!("module floodmark\n\ngo 1.{minor}\n\nrequire (\n{required}\n)\n");
        write(folder, "go.mod", &manifest)?;
        if modules.is_empty() {
            return Ok(());
        }
        let mut command = self.command(folder);
        let output = tools.run(command.args(["mod", "download"]), "", SETUP_LIMIT)?;
        if output.succeeded() {
            return Ok(());
        }
        let why = floodmark_model::text::clip(output.stderr.trim(), QUOTED_CHARACTERS);
        Err(Error::new(
            format!("the solution uses gods, which could not be fetched: {why}"),
            "Go must be able to reach its module proxy once",
        ))
    }

    /// Go compiles its standard library at first use, which must not count against a solution.
    pub fn warm_up(&self, tools: &Toolbox) -> Result<()> {
        let key = cache::key(&["go runtime", &self.identity]);
        let built = tools.cache.product(&key, |folder| {
            (tools.notify)("compiling Go's standard library, once");
            self.lay_out(tools, folder, "")?;
            let mut command = self.build_command(folder);
            tools
                .require(command.arg("./runtime"), "", SETUP_LIMIT)
                .map(drop)
        });
        built.map(drop)
    }
}

#[cfg(test)]
#[test]
fn only_the_version_of_gods_that_is_imported_is_required() {
    let first = required_modules(&format!("import \"{GODS}/utils\""));
    assert_eq!(first, [format!("{GODS} v1.18.1")]);
    let second = required_modules(&format!("import \"{GODS}/v2/utils\""));
    assert_eq!(second, [format!("{GODS}/v2 v2.0.0-alpha")]);
    assert!(required_modules("import \"sort\"").is_empty());
}
