//! Calls rustc on a prepared file, and reads its complaints.

use std::path::Path;
use std::process::Command;

use serde::Deserialize;

use super::prepare::Prepared;
use super::toolchain::{Toolchain, runtime_source};
use super::{STDIN_NAME, crates};
use crate::error::{IoContext, Result};
use crate::language::toolbox::{base_of, dependencies};
use crate::language::{Built, Job, Profile, Program, Rejection, Toolbox, cache};
use crate::process::platform::LIBRARY_PATH;
use crate::process::worker::Launch;

const COUNTING: &str = "#[global_allocator] static __HEAP: ::floodmark::__private::CountingAllocator = ::floodmark::__private::CountingAllocator;";

fn flags(profile: Profile) -> &'static [&'static str] {
    match profile {
        Profile::Judge | Profile::Timed | Profile::Heap => &["-Copt-level=2"],
        Profile::Checked => &[
            "-Copt-level=0",
            "-Coverflow-checks=on",
            "-Cdebug-assertions=off",
            "-Cdebuginfo=line-tables-only",
        ],
        Profile::Debug => &["-Copt-level=0", "-Coverflow-checks=on", "-Cdebuginfo=2"],
    }
}

pub fn build(tools: &Toolbox, job: &Job, prepared: &Prepared) -> Result<Built> {
    let toolchain = Toolchain::find(tools)?;
    let runtime = runtime_source(prepared.is_setter);
    // An allocator of our own cannot see what a shared standard library allocates.
    let shared_std = toolchain
        .shared_std
        .as_ref()
        .filter(|_| job.profile != Profile::Heap);
    let text = format!(
        "{}\n{}{}",
        prepared.code,
        prepared.glue,
        if job.profile == Profile::Heap {
            COUNTING
        } else {
            ""
        }
    );
    let debug_path = job
        .source
        .path
        .as_deref()
        .filter(|_| job.profile == Profile::Debug);
    let file = format!("solution{}", std::env::consts::EXE_SUFFIX);
    let flags = flags(job.profile);
    let key = cache::key(&[
        "rust",
        &toolchain.identity,
        &runtime,
        &flags.join(" "),
        &format!("{debug_path:?}"),
        &text,
    ]);
    let base = base_of(job.source, tools);
    let folder = tools.cache.entry_with_includes(&key, base, |folder| {
        // The source goes in on standard input from the file's own folder, so that `mod` and `include!` find their files.
        let mut command = toolchain.command();
        command.current_dir(base).args(flags).args([
            "--crate-name=solution",
            "--error-format=json",
            "--emit=link,dep-info",
        ]);
        command.args(shared_std.map(|_| "-Cprefer-dynamic"));
        add_extern(
            &mut command,
            "floodmark",
            &toolchain.runtime(tools, &runtime)?,
        );
        crates::add(tools, &toolchain, &prepared.crates, &mut command)?;
        if let Some(path) = debug_path {
            // rustdoc's way to give a name to standard input, without which a debugger cannot show the source.
            command
                .env("UNSTABLE_RUSTDOC_TEST_PATH", path)
                .env("UNSTABLE_RUSTDOC_TEST_LINE", "0");
        }
        let bench_key = cache::key(&[
            "incremental",
            &toolchain.identity,
            &format!("{:?} {:?}", job.source.path, job.profile),
            &job.source.name,
        ]);
        let (bench, _sole_use) = tools.cache.workbench(&bench_key)?;
        // rustc reuses nothing if the output folder changes, so it writes here, and the program is moved afterwards.
        command
            .arg(format!("-Cincremental={}", bench.display()))
            .arg("--out-dir")
            .arg(&bench);
        let mut compile = || {
            tools.compile(&mut command, &text, |output| {
                blame(&output.stderr, prepared, &job.source.name)
            })
        };
        // Damaged incremental state fails in ways that are nobody's fault.
        let built = compile().or_else(|error| {
            std::fs::remove_dir_all(&bench)
                .and_then(|()| std::fs::create_dir(&bench))
                .map_or(Err(error), |()| compile())
        })?;
        if built.is_ok() {
            std::fs::rename(bench.join(&file), folder.join(&file))
                .doing("move", bench.join(&file))?;
        }
        let includes = dependencies(&bench.join("solution.d"))
            .into_iter()
            .filter(|file| base.join(file).is_file() && Some(Path::new(file)) != debug_path);
        Ok(built.map(|_| includes.collect()))
    })?;
    let mut env = Vec::from_iter(shared_std.map(|libraries| (LIBRARY_PATH, libraries.into())));
    if job.profile == Profile::Checked {
        env.push(("RUST_BACKTRACE", "1".into()));
    }
    Ok(folder.map(|folder| Program {
        launch: Launch {
            program: folder.join(file),
            args: Vec::new(),
            env,
        },
        entries: prepared.entries.clone(),
    }))
}

pub fn add_extern(command: &mut Command, name: &str, library: &Path) {
    command
        .arg("--extern")
        .arg(format!("{name}={}", library.display()));
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    message: String,
    spans: Vec<Span>,
    rendered: Option<String>,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: usize,
    is_primary: bool,
}

/// rustc's own words about the user's lines. Errors in the appended code alone mean that the signature is wrong.
fn blame(stderr: &str, prepared: &Prepared, name: &str) -> Option<Rejection> {
    let diagnostics = stderr
        .lines()
        .filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok());
    let errors: Vec<Diagnostic> = diagnostics
        .filter(|d| {
            d.level == "error" && (!d.spans.is_empty() || d.message.contains("recursion limit"))
        })
        .collect();
    let last_line = prepared.code.lines().count();
    let in_glue = |error: &&Diagnostic| {
        error.spans.iter().any(|span| {
            span.is_primary && span.file_name == STDIN_NAME && span.line_start > last_line
        })
    };
    let own: String = errors
        .iter()
        .filter(|error| !in_glue(error))
        .filter_map(|error| error.rendered.as_deref())
        .collect();
    if !own.is_empty() {
        return Some(Rejection::new(own.replace(STDIN_NAME, name).trim_end()));
    }
    if stderr.contains("undefined symbol") || stderr.contains("undefined reference") {
        return Some(Rejection::new(
            "the linker found no definition of a function that the file declares as `extern`",
        ));
    }
    errors
        .first()
        .map(|error| Rejection::of_signature(prepared.mismatch(name, &error.message)))
}
