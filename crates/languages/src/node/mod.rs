//! The JavaScript and TypeScript drivers, which share a runtime on Node.js.

mod code;
mod packages;
mod setup;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

use floodmark_syntax::Language;

use super::description::Description;
use super::probe::Findings;
use super::toolbox::{PROBE_LIMIT, base_of, write};
use super::{
    Built, Crash, Diagnostic, Driver, Facts, Job, Outline, Profile, Program, Rejection, Toolbox,
    cache, resident,
};
use crate::process::worker::Launch;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::{Problem, Source};

const WORKER: &str = "worker.js";
const COMPILER: &str = "compile.js";

const RUNTIME: [(&str, &str); 10] = [
    ("tracer.js", include_str!("tracer.js")),
    ("channel.js", include_str!("channel.js")),
    (WORKER, include_str!("worker.js")),
    (COMPILER, include_str!("compile.js")),
    ("codec.js", include_str!("codec.js")),
    ("objects.js", include_str!("objects.js")),
    ("probe.js", include_str!("probe.js")),
    ("loader.js", include_str!("loader.js")),
    ("calls.js", include_str!("calls.js")),
    // Or one in a folder above the cache could make these files modules.
    ("package.json", "{}"),
];

const OLDEST: u32 = 18;

/// The status with which `compile.js` blames the solution.
const REJECTED: i32 = 3;

/// V8's words, and Node's for a thread.
const OUT_OF_MEMORY: [&str; 2] = ["heap out of memory", "ERR_WORKER_OUT_OF_MEMORY"];

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    JavaScript,
    TypeScript,
}

#[derive(Serialize, Deserialize)]
struct Node {
    executable: PathBuf,
    version: String,
}

impl Node {
    fn find(tools: &Toolbox, language: &str) -> Result<Self> {
        let install = format!("Node.js {OLDEST} or later from https://nodejs.org");
        tools.find(language, &["node", "nodejs"], &install, |program| {
            Self::at(tools, program, &install)
        })
    }

    fn at(tools: &Toolbox, program: &Path, install: &str) -> Result<Self> {
        let ask = || {
            let mut command = Command::new(program);
            command.args(["-p", "process.execPath + '\\n' + process.versions.node"]);
            let answer = tools.require(&mut command, "", PROBE_LIMIT)?.stdout;
            let (executable, version) = answer.trim().split_once('\n').unwrap_or_default();
            let found = Self {
                executable: executable.into(),
                version: version.to_owned(),
            };
            Ok(Findings::new(found, [executable.into()]))
        };
        let found = tools.probe(program, "", ask)?.facts;
        let major = found
            .version
            .split('.')
            .next()
            .and_then(|it| it.parse().ok());
        if major < Some(OLDEST) {
            let what = format!("{} is Node.js {}", program.display(), found.version);
            return Err(Error::new(what, format!("install {install}")));
        }
        Ok(found)
    }
}

/// As `loader.js` describes them.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Settings<'a> {
    name: &'a str,
    folder: String,
    description: Description,
    classes: BTreeMap<&'static str, Vec<code::Field>>,
    object_declaration: &'static str,
    globals: BTreeMap<&'static str, &'static str>,
    libraries: Option<String>,
    trouble: String,
    memory_mb: u64,
    is_traced: bool,
}

/// Libraries that cannot be fetched are missed only if the solution goes on to use one.
fn settings(tools: &Toolbox, job: &Job, node: &Node) -> String {
    let interface = &job.problem.interface;
    let is_wanted = packages::seems_to_use_a_library(&job.source.text);
    let fetched =
        is_wanted.then(|| packages::install(tools, &node.executable, packages::LIBRARIES));
    let (libraries, trouble) = match fetched {
        Some(Ok(folder)) => (Some(folder.display().to_string()), String::new()),
        Some(Err(error)) => (None, error.to_string()),
        None => (
            None,
            "name the library in the file, as in `_.sum(values)`".to_owned(),
        ),
    };
    let classes = interface.provided_classes().into_iter();
    let settings = Settings {
        name: &job.source.name,
        folder: base_of(job.source, tools).display().to_string(),
        description: Description::of(interface),
        classes: classes
            .map(|it| (code::class_name(it), code::fields(it)))
            .collect(),
        object_declaration: interface
            .object_class()
            .map_or("", code::object_declaration),
        globals: packages::GLOBALS.into(),
        libraries,
        trouble,
        memory_mb: job.memory_mb,
        is_traced: job.profile == Profile::Traced,
    };
    serde_json::to_string(&settings).unwrap_or_default()
}

fn write_all(folder: &Path, files: &[(&str, &str)]) -> Result<()> {
    files
        .iter()
        .try_for_each(|(name, text)| write(folder, name, text))
}

/// What `compile.js` printed, which counts columns in characters.
fn rejection(output: &str, source: &Source) -> Rejection {
    let places = output
        .lines()
        .filter_map(|line| Diagnostic::from_line(line, &source.name));
    let without_label = |found: Diagnostic| Diagnostic {
        message: found.message.trim_start_matches("error ").to_owned(),
        ..found
    };
    Rejection::new(output.trim_end()).with(places.map(without_label).collect())
}

fn compile_typescript(
    tools: &Toolbox,
    node: &Node,
    source: &Source,
    folder: &Path,
) -> Result<Built<()>> {
    let typescript = packages::install(tools, &node.executable, packages::TYPESCRIPT)?;
    let key = cache::key(&RUNTIME.map(|(_, text)| text));
    let scripts = tools
        .cache
        .product(&key, |folder| write_all(folder, &RUNTIME))?;
    let compiler = [scripts.join(COMPILER), typescript];
    let resident = Launch {
        program: node.executable.clone(),
        args: compiler
            .iter()
            .map(Into::into)
            .chain(["stay".into()])
            .collect(),
        env: Vec::new(),
    };
    if tools.compile_warm(&resident, &[], folder) {
        return Ok(Ok(()));
    }
    let mut command = Command::new(&node.executable);
    command.current_dir(folder).args(compiler);
    tools.compile(&mut command, "", |output| {
        let is_rejected = output.status.and_then(|status| status.code()) == Some(REJECTED);
        Ok(is_rejected.then(|| rejection(&output.stdout, source)))
    })
}

impl Driver for Dialect {
    fn facts(&self) -> &'static Facts {
        // Beyond the heap, Node needs room for itself and for the stack.
        const JAVASCRIPT: Facts = Facts {
            name: "javascript",
            title: "JavaScript",
            extensions: &["js"],
            line_comment: "//",
            syntax: Language::JavaScript,
            time_scale: 3,
            extra_memory_mb: 300,
            profiles: &[Profile::Traced],
        };
        match self {
            Self::JavaScript => &JAVASCRIPT,
            Self::TypeScript => &Facts {
                name: "typescript",
                title: "TypeScript",
                extensions: &["ts"],
                syntax: Language::TypeScript,
                ..JAVASCRIPT
            },
        }
    }

    fn preamble(&self, problem: &Problem) -> String {
        code::preamble(&problem.interface)
    }

    fn starter(&self, problem: &Problem, _leetcode: bool) -> String {
        let body = " {\n    throw new Error(\"not written yet\");\n}";
        self.declarations(&problem.interface, body)
    }

    fn setup(&self) -> &'static super::setup::Setup {
        match self {
            Self::JavaScript => &setup::JAVASCRIPT,
            Self::TypeScript => &setup::TYPESCRIPT,
        }
    }

    fn wanted(&self, problem: &Problem) -> String {
        self.declarations(&problem.interface, "")
    }

    fn outline(&self, code: &str) -> std::result::Result<Outline, String> {
        super::outline::read(self.facts().syntax, code, code::read_type)
    }

    fn build(&self, tools: &Toolbox, job: &Job) -> Result<Built> {
        let node = Node::find(tools, self.facts().name)?;
        let settings = settings(tools, job, &node);
        let file = format!("solution.{}", self.facts().extensions[0]);
        let mut files = RUNTIME.to_vec();
        files.extend([("settings.json", &*settings), (&*file, &*job.source.text)]);
        let mut parts = vec![file.as_str(), packages::TYPESCRIPT];
        parts.extend(files.iter().map(|(_, text)| *text));
        let folder = tools.cache.entry(&cache::key(&parts), |folder| {
            write_all(folder, &files)?;
            match self {
                Self::JavaScript => Ok(Ok(())),
                Self::TypeScript => compile_typescript(tools, &node, job.source, folder),
            }
        })?;
        Ok(folder.and_then(|folder| {
            if let Some(complaint) = resident::complaint(&folder) {
                return Err(rejection(&complaint, job.source));
            }
            let launch = Launch {
                program: node.executable,
                args: vec![folder.join(WORKER).into()],
                env: Vec::new(),
            };
            Ok(Program::lone(launch, job.problem))
        }))
    }

    fn has_resident_compiler(&self) -> bool {
        *self == Self::TypeScript
    }

    fn mentions(&self, file: &Path) -> Vec<String> {
        let module = file.file_stem().unwrap_or_default().display();
        let endings = ["'", "\"", ".js'", ".js\""];
        endings.map(|ending| format!("./{module}{ending})")).into()
    }

    fn read_crash(&self, prints: &str, _source: &Source) -> Option<Crash> {
        let is_out_of_memory = OUT_OF_MEMORY.iter().any(|sign| prints.contains(sign));
        is_out_of_memory.then_some(Crash::OutOfMemory)
    }

    fn advice(&self, _message: &str, source: &Source) -> Option<String> {
        let code = &source.text;
        let is_old_form = code.contains(").element") || code.contains("priority:");
        (code.contains("PriorityQueue") && is_old_form).then(|| {
            "in priority-queue 6, `new MinPriorityQueue(x => key)` takes a function, and \
             `dequeue()` returns the item itself, with no `.element`"
                .to_owned()
        })
    }

    fn debugger_needs_sockets(&self) -> bool {
        true
    }

    fn debugger(
        &self,
        _tools: &Toolbox,
        _job: &Job,
        mut launch: Launch,
        debugger: &str,
    ) -> Result<Launch> {
        if !["node", "inspect"].contains(&debugger) {
            return Err(Error::new(
                format!("{debugger} cannot step through {}", self.facts().title),
                "use --debugger node",
            ));
        }
        launch
            .args
            .splice(..0, ["inspect".into(), "--port=0".into()]);
        launch.args.push("inspect".into());
        launch
            .env
            .push(("NODE_INSPECT_RESUME_ON_START", "1".into()));
        Ok(launch)
    }
}
