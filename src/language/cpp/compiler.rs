//! Finds a C++ compiler, learns what it can do, and precompiles the runtime with it.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

use crate::error::{Error, IoContext, Result};
use crate::language::probe::{Findings, stamp};
use crate::language::toolbox::{PROBE_LIMIT, SETUP_LIMIT, prerequisites, write};
use crate::language::{Profile, Toolbox, cache};

const HEADER: &str = "floodmark.hpp";

/// In a folder whose name marks them as ours in a compiler's messages.
const RUNTIME_FOLDER: &str = "floodmark-runtime";

const RUNTIME: [(&str, &str); 5] = [
    (HEADER, "#include \"floodmark-runtime/runtime.hpp\"\n"),
    ("floodmark-runtime/runtime.hpp", include_str!("runtime.hpp")),
    ("floodmark-runtime/codec.hpp", include_str!("codec.hpp")),
    ("floodmark-runtime/nodes.hpp", include_str!("nodes.hpp")),
    ("last/bits/stdc++.h", include_str!("standard.hpp")),
];

/// The newest first. `2b` is C++23 to every compiler that has any of it.
const STANDARDS: [&str; 2] = ["-std=gnu++2b", "-std=gnu++20"];

const SANITIZERS: [&str; 2] = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

/// LeetCode does not look for leaks. The quarantine is small, as it counts against the memory limit.
const ASAN_OPTIONS: &str = "detect_leaks=0:quarantine_size_mb=32:handle_abort=1:\
    detect_stack_use_after_return=0:color=never";

/// Some kernels make a sanitized program crash in about one start of four.
const SANITIZER_TRIALS: usize = 20;

const DEDUCING_THIS: &str = "auto f = [](this auto&& self) {};";

/// Distributions install newer compilers beside the usual one, with the version in the name.
const NEWER: [(&str, std::ops::Range<u32>); 2] = [("g++", 14..20), ("clang++", 18..28)];

pub fn executable(folder: &Path) -> PathBuf {
    folder.join(format!("solution{}", std::env::consts::EXE_SUFFIX))
}

#[derive(Serialize, Deserialize)]
pub struct Compiler {
    pub program: PathBuf,
    /// The first line of `--version`.
    pub version: String,
    standard: String,
    has_sanitizers: bool,
    pub has_deducing_this: bool,
    /// The program that puts lines to a sanitizer's report, where the sanitizer cannot itself.
    symbolizer: Option<PathBuf>,
    /// Changes whenever the compiler or its library does.
    #[serde(skip)]
    identity: String,
}

/// Asks one compiler questions.
struct Interview<'a> {
    tools: &'a Toolbox,
    program: &'a Path,
}

impl Interview<'_> {
    fn ask(&self, flags: &[&str]) -> Result<String> {
        self.tools.ask(Command::new(self.program).args(flags))
    }

    /// What it prints, if it takes `code` with these flags.
    fn try_on(&self, flags: &[&str], code: &str) -> Result<Option<String>> {
        let mut command = Command::new(self.program);
        command.args(flags).args(["-xc++", "-"]);
        let output = self.tools.run(&mut command, code, PROBE_LIMIT)?;
        Ok(output.succeeded().then_some(output.stdout))
    }

    fn accepts(&self, standard: &str, code: &str) -> Result<bool> {
        Ok(self.try_on(&[standard, "-fsyntax-only"], code)?.is_some())
    }

    fn newest_standard(&self, version: &str) -> Result<&'static str> {
        for standard in STANDARDS {
            // A compiler may know a standard in which it cannot read a newer library's headers.
            if self.accepts(standard, "#include <tuple>\n#include <ranges>")? {
                return Ok(standard);
            }
        }
        Err(Error::new(
            format!(
                "{} cannot compile C++20: it is {version}",
                self.program.display()
            ),
            "install g++ 10 or clang++ 16, or later, with its standard library",
        ))
    }

    /// The sanitizers' libraries are a separate package.
    fn sanitizers_work(&self) -> Result<bool> {
        let trial = executable(&self.tools.cache.scratch);
        let output = format!("-o{}", trial.display());
        let built = self.try_on(&[SANITIZERS[0], &output], "int main() {}")?;
        let runs = |_| {
            let mut command = Command::new(&trial);
            command.env("ASAN_OPTIONS", ASAN_OPTIONS);
            let output = self.tools.run(&mut command, "", PROBE_LIMIT / 10);
            output.is_ok_and(|output| output.succeeded())
        };
        Ok(built.is_some() && (0..SANITIZER_TRIALS).all(runs))
    }

    /// One of the compiler's own programs.
    fn helper(&self, name: &str) -> Option<PathBuf> {
        let answer = self.ask(&[&format!("-print-prog-name={name}")]).ok()?;
        which::which(answer.trim()).ok()
    }

    /// The program on PATH may stay the same through an update, as Xcode's does. These do not.
    fn real_files(&self, is_clang: bool) -> Result<Vec<PathBuf>> {
        let rule = self.try_on(&["-M"], "#include <vector>\n#include <stdlib.h>")?;
        let headers = prerequisites(&rule.unwrap_or_default()).into_iter();
        let mut files: Vec<PathBuf> = headers.map(PathBuf::from).collect();
        files.retain(|file| file.ends_with("vector") || file.ends_with("stdlib.h"));
        files.push(self.program.into());
        files.extend(self.helper(if is_clang { "clang" } else { "cc1plus" }));
        Ok(files)
    }

    fn findings(&self) -> Result<Findings<Compiler>> {
        let banner = self.ask(&["--version"])?;
        let version = banner.lines().next().unwrap_or_default().to_owned();
        let standard = self.newest_standard(&version)?;
        let mut found = Compiler {
            program: self.program.into(),
            version,
            standard: standard.to_owned(),
            has_sanitizers: self.sanitizers_work()?,
            has_deducing_this: self.accepts(standard, DEDUCING_THIS)?,
            symbolizer: None,
            identity: String::new(),
        };
        if !found.has_sanitizers {
            (self.tools.notify)(
                "this C++ compiler has no working sanitizers, so memory errors and overflow may \
                 go unnoticed",
            );
        }
        if found.is_clang() {
            let names = ["llvm-symbolizer", "atos", "addr2line"];
            found.symbolizer = names.into_iter().find_map(|name| self.helper(name));
        }
        let files = self.real_files(found.is_clang())?;
        Ok(Findings::new(found, files))
    }
}

/// What decides which compiler and SDK stand behind a Mac's `clang++`.
fn xcode_settings() -> String {
    let chosen = ["DEVELOPER_DIR", "SDKROOT"].map(std::env::var_os);
    format!("{chosen:?} {}", stamp("/var/db/xcode_select_link".as_ref()))
}

impl Compiler {
    fn at(tools: &Toolbox, program: &Path) -> Result<Self> {
        let ask = || Interview { tools, program }.findings();
        let findings = tools.probe(program, &xcode_settings(), ask)?;
        Ok(Self {
            identity: findings.identity(),
            ..findings.facts
        })
    }

    /// The usual compiler, unless the code needs `this auto&&` and only another one has it.
    pub fn find(tools: &Toolbox, needs_deducing_this: bool) -> Result<Self> {
        let install = "g++ or clang++ with your package manager";
        let usual = Self::at(tools, &tools.find("cpp", &["g++", "clang++"], install)?)?;
        if !needs_deducing_this || usual.has_deducing_this || tools.chosen("cpp").is_some() {
            return Ok(usual);
        }
        let mut names = vec!["clang++".to_owned()];
        for (name, versions) in NEWER {
            names.extend(versions.rev().map(|version| format!("{name}-{version}")));
        }
        let installed = names.iter().flat_map(which::which);
        let mut others = installed.flat_map(|program| Self::at(tools, &program));
        Ok(others
            .find(|other| other.has_deducing_this)
            .unwrap_or(usual))
    }

    fn is_clang(&self) -> bool {
        self.version.contains("clang")
    }

    fn flags(&self, profile: Profile) -> Vec<&str> {
        let mut flags = vec![
            self.standard.as_str(),
            "-pthread",
            "-fdiagnostics-color=never",
        ];
        flags.push("-Werror=return-type");
        let (level, is_sanitized): (&[&str], bool) = match profile {
            Profile::Judge | Profile::Checked => (&["-O2", "-g1"], true),
            Profile::Timed | Profile::Heap => (&["-O2"], false),
            Profile::Debug => (&["-O0", "-g"], true),
        };
        flags.extend(level);
        if is_sanitized && self.has_sanitizers {
            flags.extend(SANITIZERS);
        }
        flags
    }

    /// Changes with anything, other than the source, that a build depends on.
    pub fn key(&self, profile: Profile) -> String {
        let flags = self.flags(profile).join(" ");
        cache::key(&["cpp", &self.identity, &flags, &runtime_key()])
    }

    /// The settings of a worker's sanitizers. Its environment is clean, so they search no PATH.
    pub fn environment(&self) -> Vec<(&'static str, std::ffi::OsString)> {
        let mut env = vec![
            ("ASAN_OPTIONS", ASAN_OPTIONS.into()),
            ("UBSAN_OPTIONS", "print_stacktrace=1".into()),
        ];
        env.extend(
            self.symbolizer
                .iter()
                .map(|it| ("ASAN_SYMBOLIZER_PATH", it.into())),
        );
        env
    }

    fn bare_command(&self, profile: Profile, headers: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.args(self.flags(profile)).env("LC_ALL", "C");
        command.arg("-idirafter").arg(headers.join("last"));
        command
    }

    /// A command that starts from the standard headers and the runtime, which are compiled once.
    pub fn command(&self, tools: &Toolbox, profile: Profile) -> Result<Command> {
        let headers = tools.cache.product(&runtime_key(), write_runtime)?;
        let precompiled = format!("{HEADER}.gch");
        let folder = tools.cache.product(&self.key(profile), |folder| {
            (tools.notify)("precompiling the C++ headers, once");
            let mut command = self.bare_command(profile, &headers);
            command.arg("-xc++-header").arg(headers.join(HEADER));
            command.arg("-o").arg(folder.join(&precompiled));
            tools.require(&mut command, "", SETUP_LIMIT).map(drop)
        })?;
        let mut command = self.bare_command(profile, &headers);
        if self.is_clang() {
            command.args(["-Xclang", "-fno-validate-pch", "-include-pch"]);
            command.arg(folder.join(precompiled));
        } else {
            command.arg("-I").arg(folder).arg("-I").arg(headers);
            command.args(["-include", HEADER]);
        }
        Ok(command)
    }
}

/// Whether a line of a compiler's output names one of the runtime's files.
pub fn names_runtime(line: &str) -> bool {
    line.contains(HEADER) || line.contains(RUNTIME_FOLDER)
}

fn runtime_key() -> String {
    cache::key(&RUNTIME.map(|(_, text)| text))
}

fn write_runtime(folder: &Path) -> Result<()> {
    for inner in [RUNTIME_FOLDER, "last/bits"] {
        std::fs::create_dir_all(folder.join(inner)).doing("create", folder)?;
    }
    RUNTIME
        .iter()
        .try_for_each(|(name, text)| write(folder, name, text))
}
