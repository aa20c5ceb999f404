//! The Python driver. Nothing is compiled: `worker.py` loads the file, and reports a syntax error as it starts.

mod outline;

use std::process::Command;

use super::toolbox::{base_of, write};
use super::{
    Built, Driver, Facts, Job, Outline, Profile, Program, Toolbox, avoiding, cache, describe,
};
use crate::error::{Error, Result};
use crate::problem::Problem;
use crate::process::worker::Launch;
use crate::value::{Function, Signature, Type};

const RUNTIME: &str = include_str!("worker.py");

const KEYWORDS: &str = "and as assert break class continue def del elif else except finally for from global if import in is lambda not or pass raise return self try while with yield";

/// A worker's environment is clean, so the user's own packages are found now.
const PROBE: &str = "import sys; print(sys.executable); print(sys.version_info >= (3, 8)); print(__import__('os').pathsep.join(p for p in sys.path if p))";

pub struct Python;

fn spell(ty: &Type) -> String {
    match ty {
        Type::Array(element) => format!("List[{}]", spell(element)),
        Type::Linked => "Optional[ListNode]".to_owned(),
        Type::Tree => "Optional[TreeNode]".to_owned(),
        Type::F64 => "float".to_owned(),
        Type::Bool => "bool".to_owned(),
        Type::Char | Type::Str => "str".to_owned(),
        _ => "int".to_owned(),
    }
}

fn class(signature: &Signature, body: &str) -> String {
    let head = |(position, function): (usize, &Function)| {
        let params: String = function
            .params
            .iter()
            .map(|param| {
                format!(
                    ", {}: {}",
                    avoiding(&param.name, KEYWORDS),
                    spell(&param.ty)
                )
            })
            .collect();
        if signature.is_class() && position == 0 {
            return format!("    def __init__(self{params}):{body}\n");
        }
        format!(
            "    def {}(self{params}) -> {}:{body}\n",
            function.name,
            function.returns.as_ref().map_or("None".to_owned(), spell)
        )
    };
    let heads: Vec<String> = signature.functions().enumerate().map(head).collect();
    format!(
        "class {}:\n{}",
        if signature.is_class() {
            &signature.entry().name
        } else {
            "Solution"
        },
        heads.join(if body.is_empty() { "" } else { "\n" })
    )
}

impl Driver for Python {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "python",
            title: "Python",
            extensions: &["py"],
            line_comment: "#",
            time_scale: 5,
            extra_memory_mb: 16,
            profiles: &[Profile::Heap],
        }
    }

    fn starter(&self, problem: &Problem, _leetcode: bool) -> String {
        class(problem.signature(), "\n        raise NotImplementedError")
    }

    fn wanted(&self, problem: &Problem) -> String {
        class(problem.signature(), "")
    }

    fn outline(&self, code: &str) -> std::result::Result<Outline, String> {
        outline::outline(code)
    }

    fn build(&self, tools: &Toolbox, job: &Job) -> Result<Built> {
        let program = tools.find(
            "python",
            &["python3", "python"],
            "Python 3 from your package manager or https://www.python.org",
        )?;
        let context = format!(
            "{:?}",
            ["PYTHONPATH", "VIRTUAL_ENV", "HOME"].map(std::env::var_os)
        ) + &program.to_string_lossy();
        let answer = tools.probe("python", &program, &context, || {
            let output = tools.require(
                Command::new(&program).args(["-c", PROBE]),
                "",
                super::toolbox::PROBE_LIMIT,
            )?;
            Ok(output.stdout.lines().map(str::to_owned).collect())
        })?;
        let ([python, _, packages, _], Some("True")) =
            (&answer[..], answer.get(1).map(String::as_str))
        else {
            return Err(Error::new(
                format!("{} is not Python 3.8 or later", program.display()),
                "install a newer Python",
            ));
        };
        let folder = tools.cache.entry(
            &cache::key(&["python", RUNTIME, &job.source.text]),
            |folder| {
                write(folder, "worker.py", RUNTIME)?;
                write(folder, "solution", &job.source.text).map(|_| Ok(()))
            },
        )?;
        Ok(folder.map(|folder| {
            let mode = if job.profile == Profile::Heap {
                "heap"
            } else {
                "run"
            };
            let args = vec![
                "-B".into(),
                folder.join("worker.py").into(),
                job.source.name.clone().into(),
                base_of(job.source, tools).into(),
                describe(job.problem.signature()).into(),
                mode.into(),
            ];
            // A fixed hash seed makes the order of a set, and so a failure, repeat.
            let env = vec![
                ("PYTHONPATH", packages.into()),
                ("PYTHONHASHSEED", "0".into()),
                ("PYTHONUTF8", "1".into()),
            ];
            Program {
                launch: Launch {
                    program: python.into(),
                    args,
                    env,
                },
                entries: vec![String::new()],
            }
        }))
    }

    fn mentions(&self, file: &std::path::Path) -> Vec<String> {
        let module = file.file_stem().unwrap_or_default().display();
        vec![
            format!("import {module}\n"),
            format!("from {module} import"),
        ]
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
