//! The Java driver. The runtime calls a solution by reflection, so no code is generated.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::curly::{self, Style};
use super::markers::blank;
use super::toolbox::{SETUP_LIMIT, write};
use super::{Built, Driver, Facts, Job, Outline, Program, Rejection, Toolbox, cache, describe};
use crate::error::{Error, IoContext, Result};
use crate::problem::{Problem, Source};
use crate::process::worker::Launch;
use crate::value::Type;

const RUNTIME: [(&str, &str); 5] = [
    ("FloodmarkWorker.java", include_str!("FloodmarkWorker.java")),
    ("FloodmarkCodec.java", include_str!("FloodmarkCodec.java")),
    ("ListNode.java", include_str!("ListNode.java")),
    ("TreeNode.java", include_str!("TreeNode.java")),
    ("Pair.java", include_str!("Pair.java")),
];

const WORKER: &str = "FloodmarkWorker";

/// What the user's file is compiled as.
const FILE: &str = "Solution.java";

/// Put in front of the first line, so that no line number moves.
const IMPORTS: &str = "import java.util.*; import java.util.concurrent.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";

const SCALARS: [(Type, &str, &str); 10] = [
    (Type::I32, "int", "Integer"),
    (Type::I64, "long", "Long"),
    (Type::U32, "int", "Integer"),
    (Type::U64, "long", "Long"),
    (Type::F64, "double", "Double"),
    (Type::Bool, "boolean", "Boolean"),
    (Type::Char, "char", "Character"),
    (Type::Str, "String", "String"),
    (Type::Linked, "ListNode", "ListNode"),
    (Type::Tree, "TreeNode", "TreeNode"),
];

fn spell(ty: &Type) -> String {
    match ty {
        Type::Array(element) => spell(element) + "[]",
        _ => SCALARS
            .iter()
            .find(|(known, ..)| known == ty)
            .map_or("", |(_, plain, _)| plain)
            .to_owned(),
    }
}

fn read_type(spelt: &str) -> Option<Type> {
    match spelt
        .strip_suffix("[]")
        .or_else(|| spelt.strip_prefix("List<")?.strip_suffix('>'))
    {
        Some(element) if spelt.len() < 200 => read_type(element).map(Type::array),
        _ => SCALARS
            .into_iter()
            .find(|(_, plain, boxed)| *plain == spelt || *boxed == spelt)
            .map(|(ty, ..)| ty),
    }
}

const STYLE: Style = Style {
    spell_param: spell,
    spell_result: spell,
    keywords: "boolean byte case char class const default double final float int long native new package private public short switch this",
    modifier: "public ",
    opening: "",
    closing: "",
};

/// Blanks what ties a file to a project: its package, `public` on its classes, and the import of JavaFX's `Pair`.
fn prepare(text: &str) -> String {
    let mut code = text.to_owned();
    for token in curly::tokens(text)
        .into_iter()
        .filter(|token| token.depth == 0)
    {
        let statement = text[token.bytes.start..]
            .split_inclusive(';')
            .next()
            .unwrap_or_default();
        let provided = ["javafx.util.", ".ListNode;", ".TreeNode;"]
            .iter()
            .any(|name| statement.contains(name));
        match token.text {
            "public" => blank(&mut code, token.bytes),
            "package" | "import" if provided || token.text == "package" => blank(
                &mut code,
                token.bytes.start..token.bytes.start + statement.len(),
            ),
            _ => {}
        }
    }
    format!("{IMPORTS}{code}")
}

struct Jdk {
    javac: PathBuf,
    identity: String,
}

impl Jdk {
    fn find(tools: &Toolbox) -> Result<Self> {
        let program = tools.find(
            "java",
            &["javac"],
            "a JDK (11 or later) with your package manager",
        )?;
        let program = program.with_file_name(format!("javac{}", std::env::consts::EXE_SUFFIX));
        let answer = tools.probe(
            "java",
            &program,
            &format!("{:?}", std::env::var_os("JAVA_HOME")),
            || {
                let settings = tools.ask(
                    Command::new(&program).args(["-J-XshowSettings:properties", "-version"]),
                )?;
                let setting = |name: &str| {
                    settings
                        .lines()
                        .find_map(|line| line.trim().strip_prefix(name))
                        .unwrap_or_default()
                };
                let real = Path::new(setting("java.home = "))
                    .join("bin")
                    .join(program.file_name().unwrap_or_default());
                Ok(vec![
                    if real.is_file() { &real } else { &program }
                        .display()
                        .to_string(),
                    setting("java.runtime.version = ").to_owned(),
                ])
            },
        )?;
        Ok(Self {
            javac: answer[0].clone().into(),
            identity: answer.join("\n"),
        })
    }

    fn tool(&self, name: &str) -> PathBuf {
        self.javac
            .with_file_name(format!("{name}{}", std::env::consts::EXE_SUFFIX))
    }

    fn compiler(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.javac);
        command.args([
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:+UseSerialGC",
            "-J-XX:-UsePerfData",
            "-J-Duser.language=en",
            "-J-Dfile.encoding=UTF-8",
        ]);
        command
            .args([
                "-g",
                "-nowarn",
                "-proc:none",
                "-XDstringConcat=inline",
                "-encoding",
                "UTF-8",
                "-d",
                ".",
            ])
            .current_dir(folder);
        command
    }

    fn runtime(&self, tools: &Toolbox) -> Result<PathBuf> {
        let folder = tools.cache.entry(
            &cache::key(&[
                "java runtime",
                &self.identity,
                &RUNTIME.map(|(_, text)| text).concat(),
            ]),
            |folder| {
                RUNTIME
                    .iter()
                    .try_for_each(|(name, text)| write(folder, name, text).map(drop))?;
                tools
                    .require(
                        self.compiler(folder).args(RUNTIME.map(|(name, _)| name)),
                        "",
                        SETUP_LIMIT,
                    )
                    .map(|_| Ok(()))
            },
        )?;
        Ok(folder.unwrap_or_default())
    }
}

fn blame(stderr: &str, source: &Source) -> Option<Rejection> {
    let indent = " ".repeat(IMPORTS.len());
    let own = stderr
        .lines()
        .filter(|line| !line.starts_with("Picked up "))
        .map(|line| {
            line.strip_prefix(IMPORTS)
                .or(line.strip_prefix(&indent))
                .unwrap_or(line)
        });
    stderr
        .contains(&format!("{FILE}:"))
        .then(|| Rejection::new(Java.reword(&own.collect::<Vec<_>>().join("\n"), source)))
}

pub struct Java;

impl Driver for Java {
    fn facts(&self) -> &'static Facts {
        // Beyond the heap, the JVM needs room for itself and for the stack.
        &Facts {
            name: "java",
            title: "Java",
            extensions: &["java"],
            line_comment: "//",
            time_scale: 2,
            extra_memory_mb: 400,
            profiles: &[],
        }
    }

    fn starter(&self, problem: &Problem, _leetcode: bool) -> String {
        STYLE.class(
            problem,
            "java",
            " {\n        throw new UnsupportedOperationException(\"not written yet\");\n    }",
        )
    }

    fn wanted(&self, problem: &Problem) -> String {
        STYLE.class(problem, "java", ";")
    }

    fn outline(&self, code: &str) -> std::result::Result<Outline, String> {
        curly::declarations(code).outline(read_type)
    }

    fn build(&self, tools: &Toolbox, job: &Job) -> Result<Built> {
        let jdk = Jdk::find(tools)?;
        let runtime = jdk.runtime(tools)?;
        let text = prepare(&job.source.text);
        let folder = tools.cache.entry(
            &cache::key(&["java", &runtime.to_string_lossy(), &text]),
            |folder| {
                write(folder, FILE, &text)?;
                let mut command = jdk.compiler(folder);
                Ok(tools
                    .compile(
                        command
                            .args(["-sourcepath", ".", "-cp"])
                            .arg(&runtime)
                            .arg(FILE),
                        "",
                        |output| blame(&output.stderr, job.source),
                    )?
                    .map(drop))
            },
        )?;
        let folder = match folder {
            Ok(folder) => folder,
            Err(rejection) => return Ok(Err(rejection)),
        };
        // The user's classes come first, so that their own `ListNode` hides ours.
        let classes = std::env::join_paths([&folder, &runtime])
            .map_err(std::io::Error::other)
            .doing("use the cache folder", &folder)?;
        let options = [
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:-OmitStackTraceInFastThrow",
            // Without this, the JVM takes a gigabyte to report a stack overflow.
            "-XX:StackReservedPages=0",
            "-Xms16m",
            "-Dfile.encoding=UTF-8",
            &format!("-Xmx{}m", job.memory_mb.max(16)),
            "-cp",
        ];
        let args = options
            .into_iter()
            .map(OsString::from)
            .chain([
                classes,
                WORKER.into(),
                folder.into(),
                describe(job.problem.signature()).into(),
            ])
            .collect();
        Ok(Ok(Program {
            launch: Launch {
                program: jdk.tool("java"),
                args,
                env: Vec::new(),
            },
            entries: vec![String::new()],
        }))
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
        if debugger != "jdb" {
            return Err(Error::new(
                format!("{debugger} cannot step through Java"),
                "use --debugger jdb",
            ));
        }
        let [.., classes, worker, folder, signature] = &launch.args[..] else {
            unreachable!("`build` ends the arguments so")
        };
        let (entry, declared) = (
            &job.problem.signature().entry().name,
            curly::declarations(&job.source.text),
        );
        let place = match declared.find(entry) {
            Some(member) if member.owner != Some(member.name) => {
                format!("{}.{}", member.owner.unwrap_or("Solution"), member.name)
            }
            _ => format!("{entry}.<init>"),
        };
        // jdb takes commands only from a file in the home folder.
        write(
            &tools.cache.scratch,
            "jdb.ini",
            &format!("stop in {place}\nrun\n"),
        )?;
        let home = format!("-J-Duser.home={}", tools.cache.scratch.display());
        let args = vec![
            home.into(),
            "-sourcepath".into(),
            folder.clone(),
            "-classpath".into(),
            classes.clone(),
            worker.clone(),
            folder.clone(),
            signature.clone(),
        ];
        Ok(Launch {
            program: Jdk::find(tools)?.tool("jdb"),
            args,
            env: launch.env,
        })
    }
}
