//! Compiles a solution, with another compiler where the usual one falls short of LeetCode's.

use std::cell::Cell;
use std::path::Path;

use super::compiler::{Compiler, executable};
use super::runtime::{self, Headers, names_runtime};
use super::{argument_order, code, long_width, reports};
use crate::process::tool::Output;
use crate::process::worker::Launch;
use crate::toolbox::{base_of, take_dependencies};
use crate::{Built, Job, Profile, Program, Toolbox, cache};
use floodmark_model::CONFIG_FILE;
use floodmark_model::error::{Error, Result};

type CompilerTest = fn(&Compiler) -> bool;

struct Build<'a> {
    tools: &'a Toolbox,
    job: &'a Job<'a>,
    compiler: Compiler,
    /// Set when this compiler refuses something that LeetCode takes, to the test of one that would do.
    needs: Cell<Option<CompilerTest>>,
}

impl Build<'_> {
    /// The code may be right, so it gets no verdict.
    fn falls_short(&self, why: &str, better: &str) -> Error {
        let (name, version) = (&self.job.source.name, &self.compiler.version);
        Error::new(
            format!("{name} needs another compiler than {version}: {why}"),
            format!(
                "install {better}; if it is not found, give its path as `cpp = \"...\"` under \
                 [tools] in {CONFIG_FILE}"
            ),
        )
    }

    /// Puts the program in `folder`, and returns the other files that it was made from.
    fn compile_into(&self, text: &str, folder: &Path) -> Result<Built<Vec<String>>> {
        let Self { tools, job, .. } = self;
        let (base, makefile) = (base_of(job.source, tools), folder.join("includes"));
        let blame = |output: &Output| {
            let stderr = &output.stderr;
            if let Some(line) = reports::refused_by_gcc_alone(stderr) {
                self.needs.set(Some(Compiler::is_clang));
                return Err(self.falls_short(line, "clang++ 18 or later, as LeetCode has"));
            }
            if !self.compiler.has_gnu_library
                && let Some(line) = reports::needs_gnu_library(stderr)
            {
                self.needs.set(Some(|other| other.has_gnu_library));
                return Err(self.falls_short(line, "g++, whose library LeetCode has"));
            }
            Ok(reports::blame(stderr, job.source, self.compiler.is_clang()))
        };
        let compile_with = |headers| {
            let mut command = runtime::command(tools, &self.compiler, job.profile, headers)?;
            // The precompiled headers serve any level above zero, and a trace is not timed.
            command.args((job.profile == Profile::Traced).then_some("-Og"));
            command.current_dir(base).arg("-o").arg(executable(folder));
            command.args(["-MMD", "-MT", "solution", "-MF"]);
            tools.compile(command.arg(&makefile), text, blame)
        };
        let built = match compile_with(Headers::Common)? {
            Err(rejection) if !rejection.timed_out => compile_with(Headers::All)?,
            built => built,
        };
        let mut includes = take_dependencies(&makefile);
        includes.retain(|file| !names_runtime(file) && base.join(file).is_file());
        Ok(built.map(|()| includes))
    }

    /// Where `long` is narrower than LeetCode's, the code is compiled with `long long` in its place.
    fn run(&self) -> Result<Built> {
        let written = &self.job.source.text;
        if self.compiler.has_wide_long {
            return self.run_on(written);
        }
        let widened = long_width::widened(written);
        match self.run_on(&widened)? {
            // It may have overloads for both types, which have now become one.
            Err(_) if widened != *written && self.run_on(written)?.is_ok() => Err(Error::new(
                format!(
                    "{} needs `long` to be a type of its own with 64 bits, and here it has 32",
                    self.job.source.name
                ),
                "write `long long` throughout, which has 64 bits everywhere",
            )),
            built => Ok(built),
        }
    }

    fn run_on(&self, code: &str) -> Result<Built> {
        let (job, source) = (self.job, self.job.source);
        let (name, count_heap) = (reports::full_name(source), job.profile == Profile::Heap);
        let mut text = code::program(code, &name, job.problem, count_heap);
        if job.profile == Profile::Traced {
            let tracer = include_str!("tracer.hpp");
            text = format!("#line 1 \"{}\"\n{tracer}{text}", code::GLUE_NAME);
        }
        let key = cache::key(&[&self.compiler.key(job.profile), &runtime::key(), &text]);
        let compile = |folder: &Path| self.compile_into(&text, folder);
        let base = base_of(source, self.tools);
        let folder = self.tools.cache.entry_with_includes(&key, base, compile)?;
        Ok(folder.map(|folder| {
            let launch = Launch {
                program: executable(&folder),
                args: Vec::new(),
                env: self.compiler.environment(),
            };
            Program::lone(launch, job.problem)
        }))
    }
}

pub fn build(tools: &Toolbox, job: &Job) -> Result<Built> {
    let with = |compiler| Build {
        tools,
        job,
        compiler,
        needs: Cell::new(None),
    };
    let mut build = with(Compiler::usual(tools)?);
    if !build.compiler.is_clang()
        && argument_order::may_matter(&job.source.text)
        && let Some(clang) = Compiler::others(tools).find(Compiler::is_clang)
    {
        build = with(clang);
    }
    if code::uses_deducing_this(&job.source.text) && !build.compiler.has_deducing_this {
        let Some(newer) = Compiler::others(tools).find(|other| other.has_deducing_this) else {
            let why = "it uses C++23's `this auto&&`";
            return Err(build.falls_short(why, "g++ 14 or clang++ 18, or later"));
        };
        build = with(newer);
    }
    let built = build.run();
    if let Some(will_do) = build.needs.get()
        && let Some(other) = Compiler::others(tools).find(will_do)
    {
        return with(other).run();
    }
    built
}
