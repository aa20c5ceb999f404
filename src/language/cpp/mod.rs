//! The C++ driver.

mod code;
mod compiler;
mod glue;
mod reports;
mod runtime;
mod setup;

use std::path::Path;

use self::code::STYLE;
use self::compiler::{Compiler, executable};
use self::runtime::{Headers, names_runtime};
use super::toolbox::{base_of, take_dependencies};
use super::{
    Built, Crash, Driver, Facts, Job, Outline, Profile, Program, Toolbox, cache, curly, debugger,
};
use crate::error::{Error, Result};
use crate::problem::{Problem, Source};
use crate::process::tool::Output;
use crate::process::worker::Launch;
use crate::workspace::CONFIG_FILE;

pub struct Cpp;

/// The code may be right, so it gets no verdict.
fn too_old(compiler: &Compiler, source: &Source, lacks: &str) -> Error {
    let (name, version) = (&source.name, &compiler.version);
    Error::new(
        format!("{name} needs a newer compiler than {version}: {lacks}"),
        format!(
            "install g++ 14 or clang++ 18, or later; if it is not found, give its path as \
             `cpp = \"...\"` under [tools] in {CONFIG_FILE}"
        ),
    )
}

/// Puts the program in `folder`, and returns the other files that it was made from.
fn compile(
    tools: &Toolbox,
    job: &Job,
    compiler: &Compiler,
    text: &str,
    folder: &Path,
) -> Result<Built<Vec<String>>> {
    let (base, makefile) = (base_of(job.source, tools), folder.join("includes"));
    let blame = |output: &Output| match reports::unimplemented(&output.stderr) {
        Some(line) => Err(too_old(compiler, job.source, line)),
        None => Ok(reports::blame(&output.stderr, job.source)),
    };
    let compile_with = |headers| {
        let mut command = runtime::command(tools, compiler, job.profile, headers)?;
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

    fn preamble(&self, problem: &Problem) -> String {
        code::preamble(&problem.interface)
    }

    fn starter(&self, problem: &Problem, _leetcode: bool) -> String {
        let body = " {\n        throw logic_error(\"not written yet\");\n    }";
        STYLE.class(problem, body)
    }

    fn setup(&self) -> &'static super::setup::Setup {
        &setup::SETUP
    }

    fn wanted(&self, problem: &Problem) -> String {
        STYLE.class(problem, ";")
    }

    fn outline(&self, code: &str) -> std::result::Result<Outline, String> {
        curly::declarations(code).outline(code::read_type)
    }

    fn build(&self, tools: &Toolbox, job: &Job) -> Result<Built> {
        let source = job.source;
        let needs_deducing_this = code::uses_deducing_this(&source.text);
        let compiler = Compiler::find(tools, needs_deducing_this)?;
        if needs_deducing_this && !compiler.has_deducing_this {
            return Err(too_old(&compiler, source, "it uses C++23's `this auto&&`"));
        }
        let (name, count_heap) = (reports::full_name(source), job.profile == Profile::Heap);
        let text = code::program(&source.text, &name, job.problem, count_heap);
        let key = cache::key(&[&compiler.key(job.profile), &runtime::key(), &text]);
        let compile = |folder: &Path| compile(tools, job, &compiler, &text, folder);
        let folder = tools
            .cache
            .entry_with_includes(&key, base_of(source, tools), compile)?;
        Ok(folder.map(|folder| {
            let launch = Launch {
                program: executable(&folder),
                args: Vec::new(),
                env: compiler.environment(),
            };
            Program::lone(launch, job.problem)
        }))
    }

    fn read_crash(&self, prints: &str, source: &Source) -> Option<Crash> {
        reports::read_crash(prints, source)
    }

    fn debugger(
        &self,
        _tools: &Toolbox,
        job: &Job,
        launch: Launch,
        debugger: &str,
    ) -> Result<Launch> {
        let name = &job.problem.interface.entry().name;
        let declared = curly::declarations(&job.source.text);
        let spelt = declared.find(name).map_or(name.as_str(), |it| it.name);
        debugger::wrap(launch, debugger, spelt)
    }
}
