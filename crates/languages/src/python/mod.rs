//! The Python driver. Nothing is compiled: `worker.py` loads the file, and reports a syntax error
//! as it starts.

mod code;
pub mod setter;
mod setup;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

use floodmark_syntax::Language;

use super::description::Description;
use super::probe::Findings;
use super::toolbox::{PROBE_LIMIT, base_of, write};
use super::{Built, Driver, Facts, Job, Outline, Profile, Program, Toolbox, cache};
use crate::process::worker::Launch;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::{Problem, Source};

/// What the workers import.
const MODULES: [(&str, &str); 4] = [
    ("floodmark_tracer.py", include_str!("floodmark_tracer.py")),
    ("floodmark_codec.py", include_str!("floodmark_codec.py")),
    ("floodmark_probe.py", include_str!("floodmark_probe.py")),
    ("floodmark_loader.py", include_str!("floodmark_loader.py")),
];

const OLDEST: (u32, u32) = (3, 8);

/// A worker's environment is clean, so the user's packages are found now. Their own folder of
/// packages is listed even before it exists, so that the first one installed is seen.
const PROBE: &str = "import json, os, site, sys
own = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
packages = os.pathsep.join(folder for folder in sys.path + own if folder)
print(json.dumps(dict(executable=sys.executable, version=sys.version_info[:2], packages=packages)))";

/// Python 2's names, and what Python 3 has for each.
const RENAMED: [(&str, &str); 10] = [
    ("xrange", "range"),
    ("unichr", "chr"),
    ("unicode", "str"),
    ("long", "int"),
    ("maxint", "sys.maxsize"),
    ("iteritems", "items"),
    ("iterkeys", "keys"),
    ("itervalues", "values"),
    ("has_key", "key in mapping"),
    ("izip", "zip"),
];

#[derive(Serialize, Deserialize)]
struct Interpreter {
    executable: PathBuf,
    version: (u32, u32),
    /// As `PYTHONPATH` takes them.
    packages: String,
}

impl Interpreter {
    fn find(tools: &Toolbox) -> Result<Self> {
        let install = "Python 3 from your package manager or https://www.python.org";
        let names = setup::SETUP.programs;
        tools.find("python", names, install, |program| {
            Self::at(tools, program, install)
        })
    }

    fn at(tools: &Toolbox, program: &Path, install: &str) -> Result<Self> {
        let context = ["PYTHONPATH", "VIRTUAL_ENV", "HOME"].map(std::env::var_os);
        let ask = || {
            let mut command = Command::new(program);
            let output = tools.require(command.args(["-c", PROBE]), "", PROBE_LIMIT)?;
            let answer = output.stdout.lines().last().unwrap_or_default();
            let found: Self = serde_json::from_str(answer).map_err(|_| {
                let what = format!("{} does not answer as Python does", program.display());
                Error::new(what, format!("install {install}"))
            })?;
            let executable = found.executable.clone();
            Ok(Findings::new(found, [executable]))
        };
        let found = tools.probe(program, &format!("{context:?}"), ask)?.facts;
        if found.version < OLDEST {
            let dotted = |(major, minor)| format!("{major}.{minor}");
            return Err(Error::new(
                format!("{} is Python {}", program.display(), dotted(found.version)),
                format!("install Python {} or later", dotted(OLDEST)),
            ));
        }
        Ok(found)
    }
}

/// How to run the script `worker`, in a folder that also holds `files`.
fn launch(
    tools: &Toolbox,
    worker: &str,
    files: &[(&str, &str)],
    args: Vec<OsString>,
) -> Result<Launch> {
    const WORKER: &str = "worker.py";
    let python = Interpreter::find(tools)?;
    let files = [&[(WORKER, worker)], &MODULES[..], files].concat();
    let texts: Vec<&str> = files.iter().map(|(_, text)| *text).collect();
    let folder = tools.cache.product(&cache::key(&texts), |folder| {
        let mut files = files.iter();
        files.try_for_each(|(name, text)| write(folder, name, text))
    })?;
    Ok(Launch {
        program: python.executable,
        args: [vec!["-B".into(), folder.join(WORKER).into()], args].concat(),
        env: vec![
            ("PYTHONPATH", python.packages.into()),
            // A fixed hash seed makes the order of a set, and so a failure, repeat.
            ("PYTHONHASHSEED", "0".into()),
            ("PYTHONUTF8", "1".into()),
        ],
    })
}

fn python_two_advice(message: &str) -> Option<String> {
    let error = message.lines().last()?;
    let is_missing = |name: &str| {
        error.contains(&format!("name '{name}' is not defined"))
            || error.contains(&format!("has no attribute '{name}'"))
    };
    let (old, new) = RENAMED.into_iter().find(|(old, _)| is_missing(old))?;
    Some(format!("`{old}` is Python 2's; in Python 3, write `{new}`"))
}

pub struct Python;

impl Driver for Python {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "python",
            title: "Python",
            extensions: &["py"],
            line_comment: "#",
            syntax: Language::Python,
            time_scale: 5,
            extra_memory_mb: 16,
            profiles: &[Profile::Heap, Profile::Traced],
        }
    }

    fn preamble(&self, problem: &Problem) -> String {
        code::preamble(&problem.interface)
    }

    fn starter(&self, problem: &Problem, _leetcode: bool) -> String {
        code::class(&problem.interface, "\n        raise NotImplementedError")
    }

    fn setup(&self) -> &'static super::setup::Setup {
        &setup::SETUP
    }

    fn wanted(&self, problem: &Problem) -> String {
        code::class(&problem.interface, "")
    }

    fn outline(&self, code: &str) -> std::result::Result<Outline, String> {
        super::outline::read(Language::Python, code, code::read_type)
    }

    fn build(&self, tools: &Toolbox, job: &Job) -> Result<Built> {
        let interface = &job.problem.interface;
        let classes = interface.provided_classes().into_iter();
        let mut provided: String = classes.map(code::definition).collect();
        provided.extend(interface.object_class().map(code::object_definition));
        let description = serde_json::to_string(&Description::of(interface)).unwrap_or_default();
        let files = [
            ("provided", &*provided),
            ("solution", &*job.source.text),
            ("interface.json", &*description),
        ];
        let mode = match job.profile {
            Profile::Heap => "heap",
            Profile::Traced => "trace",
            _ => "run",
        };
        let args = vec![
            job.source.name.clone().into(),
            base_of(job.source, tools).into(),
            mode.into(),
        ];
        let launch = launch(tools, include_str!("worker.py"), &files, args)?;
        Ok(Ok(Program::lone(launch, job.problem)))
    }

    fn mentions(&self, file: &Path) -> Vec<String> {
        let module = file.file_stem().unwrap_or_default().display();
        vec![
            format!("import {module}\n"),
            format!("from {module} import"),
        ]
    }

    fn advice(&self, message: &str, _source: &Source) -> Option<String> {
        python_two_advice(message)
    }

    fn debugger(
        &self,
        _tools: &Toolbox,
        _job: &Job,
        mut launch: Launch,
        debugger: &str,
    ) -> Result<Launch> {
        if debugger != "pdb" {
            return Err(Error::new(
                format!("{debugger} cannot step through Python"),
                "use --debugger pdb",
            ));
        }
        launch.args.pop();
        launch.args.push("pdb".into());
        Ok(launch)
    }
}

#[cfg(test)]
#[test]
fn python_two_is_recognised_by_the_error_and_not_by_the_quoted_line() {
    let advice = python_two_advice("  xrange(3)\nNameError: name 'xrange' is not defined");
    assert!(advice.unwrap().ends_with("write `range`"));
    assert_eq!(
        python_two_advice("  \"name 'xrange' is not defined\"\nKeyError: 1"),
        None
    );
}
