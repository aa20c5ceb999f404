//! Finds a C++ compiler, and learns what it can do.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

use crate::probe::{Findings, stamp};
use crate::toolbox::{PROBE_LIMIT, prerequisites};
use crate::{Profile, Toolbox, cache, search_path};
use floodmark_model::error::{Error, Result};

/// The newest first. `2b` is C++23 to every compiler that has any of it.
const STANDARDS: [&str; 2] = ["-std=gnu++2b", "-std=gnu++20"];

const SANITIZERS: [&str; 2] = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

/// The checks that need no library, for a compiler whose sanitizers do not work. They catch
/// overflow, and an index that is outside a standard container.
const TRAPS: [&str; 4] = [
    "-fsanitize=undefined",
    "-fsanitize-undefined-trap-on-error",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

/// LeetCode does not look for leaks. The quarantine is small, as it counts against the memory limit.
const ASAN_OPTIONS: &str = "detect_leaks=0:quarantine_size_mb=32:handle_abort=1:\
    detect_stack_use_after_return=0:color=never";

/// Some kernels make a sanitized program crash in about one start of four.
const SANITIZER_TRIALS: usize = 20;

const DEDUCING_THIS: &str = "auto f = [](this auto&& self) {};";

const GNU_LIBRARY: &str = "#include <cstddef>\nint version = __GLIBCXX__;";
const WIDE_LONG: &str = "static_assert(sizeof(long) == 8);";

/// libstdc++ still has `random_shuffle`, `unary_function` and `bind1st`, which libc++ hides.
const REMOVED_FEATURES: [&str; 3] = [
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
];

/// Distributions install newer compilers beside the usual one, with the version in the name.
const NEWER: [(&str, std::ops::Range<u32>); 2] = [("g++", 10..20), ("clang++", 18..28)];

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
    /// Whether its standard library is libstdc++, as LeetCode's is.
    pub has_gnu_library: bool,
    /// Whether `long` has 64 bits, as it has on LeetCode and has not on Windows.
    pub has_wide_long: bool,
    /// The program that puts lines to a sanitizer's report, where the sanitizer cannot itself.
    symbolizer: Option<PathBuf>,
    /// Changes whenever the compiler or its library does.
    #[serde(skip)]
    pub identity: String,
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
        search_path::find(answer.trim())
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
        let mut has_sanitizers = Ok(false);
        let standard = std::thread::scope(|scope| {
            scope.spawn(|| has_sanitizers = self.sanitizers_work());
            self.newest_standard(&version)
        })?;
        let mut found = Compiler {
            program: self.program.into(),
            version,
            standard: standard.to_owned(),
            has_sanitizers: has_sanitizers?,
            has_deducing_this: self.accepts(standard, DEDUCING_THIS)?,
            has_gnu_library: self.accepts(standard, GNU_LIBRARY)?,
            has_wide_long: self.accepts(standard, WIDE_LONG)?,
            symbolizer: None,
            identity: String::new(),
        };
        if !found.has_sanitizers {
            (self.tools.notify)(
                "this C++ compiler has no working sanitizers, so an error with a pointer or a \
                 plain array may go unnoticed",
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

    pub fn usual(tools: &Toolbox) -> Result<Self> {
        let install = "g++ or clang++ with your package manager";
        tools.find("cpp", &["g++", "clang++"], install, |program| {
            Self::at(tools, program)
        })
    }

    /// Those installed beside the usual one. There are none for a user who has chosen one.
    pub fn others(tools: &Toolbox) -> impl Iterator<Item = Self> {
        let mut names = Vec::new();
        if tools.chosen("cpp").is_none() {
            names.extend(["clang++", "g++"].map(str::to_owned));
            for (name, versions) in NEWER {
                names.extend(versions.rev().map(|version| format!("{name}-{version}")));
            }
        }
        let installed = names.into_iter().filter_map(search_path::find);
        installed.flat_map(|program| Self::at(tools, &program))
    }

    pub fn is_clang(&self) -> bool {
        self.version.contains("clang")
    }

    fn flags(&self, profile: Profile) -> Vec<&str> {
        let mut flags = vec![self.standard.as_str(), "-Werror=return-type"];
        let (level, is_sanitized): (&[&str], bool) = match profile {
            // With sanitizers, `-O2` takes half as long again to compile, and runs little faster.
            Profile::Judge | Profile::Checked | Profile::Traced => {
                (&["-O1", "-foptimize-sibling-calls", "-g1"], true)
            }
            Profile::Timed | Profile::Heap | Profile::Arrays => (&["-O2"], false),
            Profile::Debug => (&["-O0", "-g"], true),
        };
        flags.extend(level);
        if !self.has_gnu_library {
            flags.extend(REMOVED_FEATURES);
        }
        if is_sanitized && self.has_sanitizers {
            flags.extend(SANITIZERS);
        } else if is_sanitized {
            flags.extend(TRAPS);
        }
        flags
    }

    /// Changes with the compiler and its flags.
    pub fn key(&self, profile: Profile) -> String {
        let flags = self.flags(profile).join(" ");
        cache::key(&["cpp", &self.identity, &flags])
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

    pub fn command(&self, profile: Profile) -> Command {
        let mut command = self.plain_command();
        command.args(self.flags(profile));
        command
    }

    pub fn plain_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(["-pipe", "-pthread", "-fdiagnostics-color=never"]);
        // g++ would otherwise count a tab as up to eight columns.
        command.args((!self.is_clang()).then_some("-ftabstop=1"));
        command.env("LC_ALL", "C");
        command
    }
}
