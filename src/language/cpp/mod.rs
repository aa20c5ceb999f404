//! The C++ driver.

mod code;

use std::path::{Path, PathBuf};
use std::process::Command;

use super::toolbox::{PROBE_LIMIT, SETUP_LIMIT, base_of, dependencies, write};
use super::{
    Built, Driver, Facts, Job, LastWords, Outline, Profile, Program, Rejection, Toolbox, cache,
    curly,
};
use crate::error::Result;
use crate::problem::{Problem, Source};
use crate::process::worker::Launch;

const RUNTIME: &str = include_str!("runtime.hpp");
const HEADER: &str = "floodmark.hpp";
const SANITIZERS: &[&str] = &["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

/// LeetCode does not look for leaks. The quarantine is kept small, as it counts against the memory limit.
const ASAN_OPTIONS: &str = "detect_leaks=0:quarantine_size_mb=32:handle_abort=1:detect_stack_use_after_return=0:color=never";

pub struct Cpp;

struct Compiler {
    program: PathBuf,
    identity: String,
    is_clang: bool,
    flags: Vec<&'static str>,
}

fn executable(folder: &Path) -> PathBuf {
    folder.join(format!("solution{}", std::env::consts::EXE_SUFFIX))
}

/// The sanitizers' libraries are a separate package, and some kernels make them crash at random.
fn sanitizers_work(tools: &Toolbox, program: &Path) -> Result<bool> {
    let trial = executable(&tools.cache.scratch);
    let built = tools
        .run(
            Command::new(program)
                .args(SANITIZERS)
                .args(["-xc++", "-", "-o"])
                .arg(&trial),
            "int main() {}",
            PROBE_LIMIT,
        )?
        .succeeded();
    let runs = |_| {
        tools
            .run(
                Command::new(&trial).env("ASAN_OPTIONS", ASAN_OPTIONS),
                "",
                PROBE_LIMIT / 10,
            )
            .is_ok_and(|output| output.succeeded())
    };
    Ok(built && (0..20).all(runs))
}

impl Compiler {
    fn find(tools: &Toolbox, profile: Profile) -> Result<Self> {
        let program = tools.find(
            "cpp",
            &["g++", "clang++"],
            "g++ or clang++ with your package manager",
        )?;
        let answer = tools.probe("cpp", &program, "", || {
            let version = tools.ask(Command::new(&program).arg("--version"))?.replace('\n', " ");
            let sanitizers = sanitizers_work(tools, &program)?;
            if !sanitizers {
                (tools.notify)(
                    "this C++ compiler has no working sanitizers, so memory errors and overflow may go unnoticed",
                );
            }
            Ok(vec![program.display().to_string(), version, sanitizers.to_string()])
        })?;
        let sanitizers = if answer[2] == "true" { SANITIZERS } else { &[] };
        let flags = match profile {
            Profile::Judge | Profile::Checked => [&["-O2", "-g1"], sanitizers].concat(),
            Profile::Timed | Profile::Heap => vec!["-O2"],
            Profile::Debug => [&["-O0", "-g"], sanitizers].concat(),
        };
        Ok(Self {
            is_clang: answer[1].contains("clang"),
            identity: format!("{answer:?} {flags:?}"),
            program,
            flags,
        })
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args([
                "-std=gnu++20",
                "-w",
                "-pthread",
                "-fdiagnostics-color=never",
            ])
            .args(&self.flags)
            .env("LC_ALL", "C");
        command
    }

    /// Makes `command` start from the standard headers and the runtime, which are compiled once.
    fn add_runtime(&self, tools: &Toolbox, command: &mut Command) -> Result<()> {
        let precompiled = format!("{HEADER}.gch");
        let text = tools
            .cache
            .entry(&cache::key(&["cpp header", RUNTIME]), |folder| {
                write(folder, HEADER, RUNTIME).map(|_| Ok(()))
            })?
            .unwrap_or_default();
        let folder = tools.cache.entry(
            &cache::key(&["cpp precompiled", &self.identity, RUNTIME]),
            |folder| {
                (tools.notify)("precompiling the C++ headers, once");
                tools
                    .require(
                        self.command()
                            .arg("-xc++-header")
                            .arg(text.join(HEADER))
                            .arg("-o")
                            .arg(folder.join(&precompiled)),
                        "",
                        SETUP_LIMIT,
                    )
                    .map(|_| Ok(()))
            },
        )?;
        let folder = folder.unwrap_or_default();
        if self.is_clang {
            command
                .args(["-Xclang", "-fno-validate-pch", "-include-pch"])
                .arg(folder.join(precompiled));
        } else {
            command
                .arg("-I")
                .arg(folder)
                .arg("-I")
                .arg(text)
                .args(["-include", HEADER]);
        }
        Ok(())
    }
}

/// The name that the compiler knows the file by, from which it can quote lines.
fn full_name(source: &Source) -> String {
    crate::text::one_line(
        &source
            .path
            .as_ref()
            .map_or(source.name.clone(), |path| path.display().to_string()),
    )
}

fn blame(stderr: &str, source: &Source) -> Option<Rejection> {
    let is_ours = |line: &&str| line.contains(code::GLUE_NAME) || line.contains(HEADER);
    let errors: Vec<&str> = stderr
        .lines()
        .filter(|line| line.contains("error: ") || line.contains("undefined reference"))
        .collect();
    let first = errors.first().filter(|_| {
        !stderr.contains("internal compiler error") && !stderr.contains("cannot find -l")
    })?;
    if is_ours(first) {
        let why = first.split_once("error: ").map_or(*first, |(_, why)| why);
        return Some(Rejection::of_signature(format!(
            "the signature in {} is not this problem's ({why})",
            source.name
        )));
    }
    let own: Vec<&str> = stderr
        .lines()
        .take_while(|line| !line.starts_with(code::GLUE_NAME))
        .filter(|line| !is_ours(line))
        .collect();
    Some(Rejection::new(
        own.join("\n").replace(&full_name(source), &source.name),
    ))
}

impl Driver for Cpp {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "cpp",
            title: "C++",
            extensions: &["cpp", "cc", "cxx"],
            line_comment: "//",
            time_scale: 2,
            extra_memory_mb: 128,
            profiles: &[Profile::Timed, Profile::Heap, Profile::Debug],
        }
    }

    fn starter(&self, problem: &Problem, _leetcode: bool) -> String {
        code::STYLE.class(
            problem,
            "cpp",
            " {\n        throw logic_error(\"not written yet\");\n    }",
        )
    }

    fn wanted(&self, problem: &Problem) -> String {
        code::STYLE.class(problem, "cpp", ";")
    }

    fn outline(&self, code: &str) -> std::result::Result<Outline, String> {
        curly::declarations(code).outline(code::read_type)
    }

    fn build(&self, tools: &Toolbox, job: &Job) -> Result<Built> {
        let compiler = Compiler::find(tools, job.profile)?;
        let text = code::program(
            &job.source.text,
            &full_name(job.source),
            job.problem.signature(),
            job.profile == Profile::Heap,
        );
        let base = base_of(job.source, tools);
        let folder = tools.cache.entry_with_includes(
            &cache::key(&["cpp", &compiler.identity, RUNTIME, &text]),
            base,
            |folder| {
                let mut command = compiler.command();
                compiler.add_runtime(tools, &mut command)?;
                command
                    .current_dir(base)
                    .args(["-MMD", "-MT", "solution", "-MF"])
                    .arg(folder.join("includes"))
                    .args(["-xc++", "-", "-o"])
                    .arg(executable(folder));
                let built = tools.compile(&mut command, &text, |output| {
                    blame(&output.stderr, job.source)
                })?;
                let includes = dependencies(&folder.join("includes"))
                    .into_iter()
                    .filter(|file| !file.contains(HEADER) && base.join(file).is_file());
                Ok(built.map(|_| includes.collect()))
            },
        )?;
        let env = vec![
            ("ASAN_OPTIONS", ASAN_OPTIONS.into()),
            ("UBSAN_OPTIONS", "print_stacktrace=1".into()),
        ];
        Ok(folder.map(|folder| Program {
            launch: Launch {
                program: executable(&folder),
                args: Vec::new(),
                env,
            },
            entries: vec![String::new()],
        }))
    }

    fn last_words(&self, prints: &str, source: &Source) -> Option<LastWords> {
        let sign = prints
            .find("ERROR: AddressSanitizer")
            .or_else(|| prints.find(": runtime error: "))?;
        let start = prints[..sign].rfind('\n').map_or(0, |at| at + 1);
        let (headline, report) = prints[start..].split_once('\n')?;
        let own = prints[..start]
            .trim_end_matches(['=', '\n'])
            .trim_end_matches("AddressSanitizer:DEADLYSIGNAL")
            .len();
        if headline.contains("stack-overflow") {
            return Some(LastWords::StackOverflow(own));
        } else if ["allocation size", "out of memory", "out-of-memory"]
            .iter()
            .any(|words| headline.contains(words))
        {
            return Some(LastWords::OutOfMemory);
        }
        let what = match headline.split_once("AddressSanitizer: ") {
            Some((_, fault)) => format!(
                "AddressSanitizer: {}",
                fault.split(' ').next().unwrap_or(fault)
            ),
            None => headline
                .split_once(": runtime error: ")
                .map_or(headline, |(_, fault)| fault)
                .to_owned(),
        };
        let name = full_name(source);
        let first_trace = std::iter::once(headline).chain(
            report
                .lines()
                .skip_while(|line| !line.contains("#0"))
                .take_while(|line| !line.is_empty()),
        );
        let places =
            first_trace.filter_map(|line| line.split_once(&name)?.1.split([':', ' ']).nth(1));
        let mut lines: Vec<String> = places
            .map(|line| format!("\n  at {}:{line}", source.name))
            .collect();
        lines.dedup();
        lines.truncate(5);
        Some(LastWords::Report(own, what + &lines.concat()))
    }

    fn debugger(
        &self,
        _tools: &Toolbox,
        job: &Job,
        launch: Launch,
        debugger: &str,
    ) -> Result<Launch> {
        let (name, declared) = (
            &job.problem.signature().entry().name,
            curly::declarations(&job.source.text),
        );
        super::native_debugger(
            launch,
            debugger,
            declared.find(name).map_or(name, |member| member.name),
        )
    }
}
