//! The Go driver.

mod code;
mod imports;
mod setup;
mod toolchain;

use std::path::{Path, PathBuf};

use floodmark_syntax::Language;

use self::toolchain::Toolchain;
use super::toolbox::write;
use super::{
    Built, Crash, Diagnostic, Driver, Facts, Job, Outline, Profile, Program, Rejection, Toolbox,
    cache,
};
use crate::process::worker::Launch;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::{Problem, Source};
use floodmark_model::value::interface::Calls;

/// What the user's file is compiled as.
const FILE: &str = "solution.go";
const GLUE_FILE: &str = "floodmark_glue.go";

/// A stack of 256 MB grows by copying the one of half that size.
const STACKS_MB: u64 = 384;

fn executable(folder: &Path) -> PathBuf {
    folder.join(format!("solution{}", std::env::consts::EXE_SUFFIX))
}

/// The user's errors. Errors in the glue alone mean that the signature is wrong.
fn blame(stderr: &str, file: &str, source: &Source) -> Option<Rejection> {
    let lines = stderr.lines().filter(|line| !line.starts_with('#'));
    let (in_glue, own): (Vec<&str>, Vec<&str>) = lines.partition(|line| line.contains(GLUE_FILE));
    if own.iter().any(|line| line.contains(&format!("{file}:"))) {
        let text = own.join("\n").replace(&format!("./{file}"), file);
        let text = text.replace(file, &source.name);
        let diagnostics = Diagnostic::from_byte_columns(&text, &source.name, &source.text);
        return Some(Rejection::new(text).with(diagnostics));
    }
    let (_, why) = in_glue.first()?.split_once(": ")?;
    let message = format!(
        "the signature in {} is not this problem's ({why})",
        source.name
    );
    Some(Rejection::of_signature(message))
}

pub struct Go;

impl Driver for Go {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "go",
            title: "Go",
            extensions: &["go"],
            line_comment: "//",
            syntax: Language::Go,
            time_scale: 2,
            extra_memory_mb: STACKS_MB + 16,
            profiles: &[Profile::Arrays, Profile::Debug, Profile::Traced],
        }
    }

    fn preamble(&self, problem: &Problem) -> String {
        code::preamble(&problem.interface)
    }

    /// LeetCode takes no `package` line, so what it should get stands between markers.
    fn starter(&self, problem: &Problem, _leetcode: bool) -> String {
        let code = code::declarations(&problem.interface, " {\n\tpanic(\"not written yet\")\n}");
        format!("// @lc code=start\n\n{code}\n// @lc code=end\n")
    }

    fn setup(&self) -> &'static super::setup::Setup {
        &setup::SETUP
    }

    fn wanted(&self, problem: &Problem) -> String {
        code::declarations(&problem.interface, "")
    }

    fn outline(&self, code: &str) -> std::result::Result<Outline, String> {
        super::outline::read(Language::Go, code, code::read_type)
    }

    fn build(&self, tools: &Toolbox, job: &Job) -> Result<Built> {
        let go = Toolchain::find(tools)?;
        let (source, interface) = (job.source, &job.problem.interface);
        // A debugger needs the real path, to show the source.
        let (file, flag) = match &source.path {
            Some(path) if job.profile == Profile::Debug => (
                floodmark_model::text::one_line(&path.to_string_lossy()),
                "-gcflags=-N -l",
            ),
            _ => (FILE.to_owned(), "-ldflags=-s -w"),
        };
        let text = code::prepare(&source.text, &file, interface);
        let (mut glue, mut tracer) = (code::glue(&source.text, interface), "");
        if job.profile == Profile::Traced {
            glue += "var fmTracer = fmRuntime.NewTracer()\n";
            tracer = toolchain::TRACER;
        }
        let key = cache::key(&["go", &go.identity, flag, &text, &glue, tracer]);
        let folder = tools.cache.entry(&key, |folder| {
            go.warm_up(tools)?;
            go.lay_out(tools, folder, &text)?;
            write(folder, FILE, &text)?;
            write(folder, GLUE_FILE, &glue)?;
            if !tracer.is_empty() {
                write(folder, "runtime/tracer.go", tracer)?;
            }
            let mut command = go.build_command(folder);
            command.args([flag, "-o"]).arg(executable(folder));
            tools.compile(&mut command, "", |output| {
                Ok(blame(&output.stderr, &file, source))
            })
        })?;
        // The collector then runs before garbage alone can pass the judge's limit.
        let soft_limit = format!("{}MiB", job.memory_mb + STACKS_MB / 2);
        Ok(folder.map(|folder| {
            let mut launch = Launch {
                program: executable(&folder),
                args: Vec::new(),
                env: vec![
                    ("GOMAXPROCS", "1".into()),
                    ("GOMEMLIMIT", soft_limit.into()),
                ],
            };
            if job.profile == Profile::Arrays {
                launch.env.push(("FLOODMARK_ARRAYS", "1".into()));
            }
            Program::lone(launch, job.problem)
        }))
    }

    fn read_crash(&self, prints: &str, _source: &Source) -> Option<Crash> {
        if let Some(start) = prints.find("runtime: goroutine stack exceeds") {
            return Some(Crash::StackOverflow(start));
        }
        let start = prints
            .find("fatal error: ")
            .or_else(|| prints.find("panic: "))?;
        let headline = prints[start..].lines().next()?;
        Some(if headline.contains("out of memory") {
            Crash::OutOfMemory
        } else {
            Crash::Report(start, headline.to_owned())
        })
    }

    fn reword(&self, message: &str, source: &Source) -> String {
        message.replace(FILE, &source.name)
    }

    fn debugger(
        &self,
        tools: &Toolbox,
        job: &Job,
        launch: Launch,
        debugger: &str,
    ) -> Result<Launch> {
        if !["dlv", "delve"].contains(&debugger) {
            let what = format!("{debugger} cannot step through Go");
            return Err(Error::new(what, "use --debugger dlv"));
        }
        let program = super::search_path::find("dlv").ok_or_else(|| {
            let install = "run: go install github.com/go-delve/delve/cmd/dlv@latest";
            Error::new("dlv was not found on PATH", install)
        })?;
        let interface = &job.problem.interface;
        let wanted = match interface.calls {
            Calls::Sequence | Calls::Iteration => "Constructor",
            Calls::One(_) | Calls::RoundTrip => &interface.entry().name,
        };
        let file = floodmark_syntax::outline(Language::Go, &job.source.text);
        let name = code::spelling(&file, wanted);
        let scratch = &tools.cache.scratch;
        write(
            scratch,
            "dlv.ini",
            &format!("break /^main\\.(.*\\.)?{name}$/\ncontinue\n"),
        )?;
        // Delve refuses all but the latest few versions of Go, though it steps through them well.
        let options = [
            "exec",
            "--check-go-version=false",
            "--allow-non-terminal-interactive",
            "--init",
        ];
        let mut args: Vec<_> = options.map(Into::into).into();
        args.extend([scratch.join("dlv.ini").into(), launch.program.into()]);
        // Delve insists on writing its settings, and may write only in the scratch folder.
        let mut env = launch.env;
        env.push(("XDG_CONFIG_HOME", scratch.into()));
        Ok(Launch { program, args, env })
    }
}

#[cfg(test)]
#[test]
fn an_error_in_the_glue_alone_is_a_wrong_signature() {
    let (name, text) = ("a.go".to_owned(), String::new());
    let source = Source {
        name,
        text,
        path: None,
        shipped: false,
    };
    let glue = "# floodmark\n./floodmark_glue.go:9:3: undefined: f\n";
    assert!(blame(glue, FILE, &source).unwrap().wrong_signature);
    let both = blame(&format!("{glue}./solution.go:2:1: bad\n"), FILE, &source);
    assert_eq!(both.unwrap().message, "a.go:2:1: bad");
    assert!(blame("go: the cache is broken", FILE, &source).is_none());
}
