//! The Java driver. The runtime calls a solution by reflection, so no code is generated.

mod code;
mod setup;
mod versions;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

use floodmark_syntax::Language;

use self::code::{IMPORTS, STYLE};
use super::description::Description;
use super::probe::Findings;
use super::toolbox::{SETUP_LIMIT, write};
use super::{
    Built, Diagnostic, Driver, Facts, Job, Outline, Profile, Program, Rejection, Toolbox, cache,
    resident,
};
use crate::process::worker::Launch;
use floodmark_model::error::{Error, IoContext, Result};
use floodmark_model::problem::{Problem, Source};

macro_rules! sources {
    ($($file:literal),*) => { [$(($file, include_str!($file))),*] };
}

const RUNTIME: [(&str, &str); 13] = sources![
    "FloodmarkTracer.java",
    "FloodmarkCompiler.java",
    "FloodmarkWorker.java",
    "FloodmarkSolution.java",
    "FloodmarkArrays.java",
    "FloodmarkCodec.java",
    "FloodmarkNodes.java",
    "FloodmarkObjects.java",
    "ListNode.java",
    "TreeNode.java",
    "Pair.java",
    "GuessGame.java",
    "VersionControl.java"
];

const WORKER: &str = "FloodmarkWorker";

/// What the user's file is compiled as.
const FILE: &str = "Solution.java";

/// javac's own classes, as the JVM has them once they are loaded. It saves a fifth of each build.
const ARCHIVE: &str = "javac.jsa";

/// For the JVM that javac runs in.
const COMPILER_SETTINGS: [&str; 5] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Duser.language=en",
    "-Dfile.encoding=UTF-8",
];

const COMPILER_FLAGS: [&str; 8] = [
    "-g",
    "-nowarn",
    "-proc:none",
    "-XDstringConcat=inline",
    "-encoding",
    "UTF-8",
    "-d",
    ".",
];

/// The JVM reads paths in the locale's encoding, so under `LC_ALL=C` it can open only ASCII ones.
const LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");

/// Sends each large array to the old generation, where `FloodmarkArrays` counts it. Compiled code
/// and a thread's own buffer would both ignore the threshold. Reflection would write a class during
/// the sixteenth call, and its arrays would be counted as the solution's.
const COUNTING_ARRAYS: [&str; 5] = [
    "-Dfloodmark.arrays=true",
    "-Dsun.reflect.inflationThreshold=2147483647",
    "-XX:PretenureSizeThreshold=256",
    "-XX:-UseTLAB",
    "-Xint",
];

const OLDEST: u32 = 11;

#[derive(Serialize, Deserialize)]
struct Installation {
    /// The real one, where the one on PATH only passes its arguments on.
    javac: PathBuf,
    version: String,
}

impl Installation {
    fn probe(tools: &Toolbox, program: &Path) -> Result<Findings<Self>> {
        let mut command = Command::new(program);
        command.envs([LOCALE]);
        let settings = tools.ask(command.args(["-J-XshowSettings:properties", "-version"]))?;
        let setting = |name: &str| {
            let mut lines = settings.lines();
            let found = lines.find_map(|line| line.trim().strip_prefix(name));
            found.unwrap_or_default()
        };
        let real = Path::new(setting("java.home = "))
            .join("bin")
            .join(program.file_name().unwrap_or_default());
        let javac = if real.is_file() { real } else { program.into() };
        let found = Self {
            javac: javac.clone(),
            version: setting("java.runtime.version = ").to_owned(),
        };
        Ok(Findings::new(found, [javac]))
    }

    fn major_version(&self) -> Option<u32> {
        self.version.split(['.', '+', '-']).next()?.parse().ok()
    }
}

struct Jdk {
    javac: PathBuf,
    identity: String,
    major_version: Option<u32>,
}

impl Jdk {
    fn find(tools: &Toolbox) -> Result<Self> {
        let install = format!("a JDK ({OLDEST} or later) with your package manager");
        tools.find("java", &["javac"], &install, |program| {
            Self::at(tools, program, &install)
        })
    }

    fn at(tools: &Toolbox, program: &Path, install: &str) -> Result<Self> {
        let program = program.with_file_name(format!("javac{}", std::env::consts::EXE_SUFFIX));
        let context = format!("{:?}", std::env::var_os("JAVA_HOME"));
        let findings = tools.probe(&program, &context, || Installation::probe(tools, &program))?;
        let found = &findings.facts;
        if found.major_version().is_some_and(|major| major < OLDEST) {
            let what = format!("{} is of Java {}", program.display(), found.version);
            return Err(Error::new(what, format!("install {install}")));
        }
        Ok(Self {
            identity: findings.identity(),
            major_version: found.major_version(),
            javac: findings.facts.javac,
        })
    }

    fn tool(&self, name: &str) -> PathBuf {
        self.javac
            .with_file_name(format!("{name}{}", std::env::consts::EXE_SUFFIX))
    }

    fn compiler(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.javac);
        command.args(COMPILER_SETTINGS.map(|setting| format!("-J{setting}")));
        command
            .args(COMPILER_FLAGS)
            .current_dir(folder)
            .envs([LOCALE]);
        command
    }

    fn resident(&self, runtime: &Path) -> Launch {
        let mut args = Vec::from_iter(COMPILER_SETTINGS.map(OsString::from));
        args.extend(["-cp".into(), runtime.into(), "FloodmarkCompiler".into()]);
        Launch {
            program: self.tool("java"),
            args,
            env: Vec::new(),
        }
    }

    fn runtime(&self, tools: &Toolbox) -> Result<PathBuf> {
        let texts = RUNTIME.map(|(_, text)| text).concat();
        let key = cache::key(&["java runtime", &self.identity, &texts]);
        tools.cache.product(&key, |folder| {
            for (name, text) in RUNTIME {
                write(folder, name, text)?;
            }
            let compile = |archiving: Option<String>| {
                let mut command = self.compiler(folder);
                command.args(archiving).args(RUNTIME.map(|(name, _)| name));
                tools.require(&mut command, "", SETUP_LIMIT).map(drop)
            };
            // Not every JDK can make an archive.
            compile(Some(format!("-J-XX:ArchiveClassesAtExit={ARCHIVE}")))
                .or_else(|_| compile(None))
        })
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
    let text = own.collect::<Vec<_>>().join("\n");
    let rejection = Rejection::new(Java.reword(&text, source)).with(diagnostics(&text, source));
    stderr.contains(&format!("{FILE}:")).then_some(rejection)
}

/// javac gives a place and a message, the line with a caret beneath it, and then any details.
fn diagnostics(output: &str, source: &Source) -> Vec<Diagnostic> {
    let mut found: Vec<Diagnostic> = Vec::new();
    for line in output.lines() {
        if let Some(next) = Diagnostic::from_line(line, FILE) {
            let file = source.name.clone();
            found.push(Diagnostic { file, ..next });
        } else if let Some(last) = found.last_mut() {
            if line.trim() == "^" {
                last.column = Some(line.len());
            } else if last.column.is_some() && line.starts_with(' ') {
                last.message += &format!("\n{}", line.trim());
            }
        }
    }
    found
}

/// The interface as `FloodmarkSolution` reads it. It is an array, as the runtime reads no objects.
fn description(problem: &Problem) -> String {
    let it = Description::of(&problem.interface);
    let tables = Vec::from_iter(it.tables.iter().map(|(class, _)| class));
    let functions = Vec::from_iter(
        it.functions
            .iter()
            .map(|it| (&it.name, &it.returns, &it.params)),
    );
    let all = (
        &it.owner,
        it.calls,
        it.reading,
        it.subject,
        it.api,
        it.node_kind,
        tables,
        functions,
    );
    serde_json::to_string(&all).unwrap_or_default()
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
            syntax: Language::Java,
            time_scale: 2,
            extra_memory_mb: 400,
            profiles: &[Profile::Arrays, Profile::Traced],
        }
    }

    fn preamble(&self, problem: &Problem) -> String {
        code::preamble(&problem.interface)
    }

    fn starter(&self, problem: &Problem, _leetcode: bool) -> String {
        let statement = "throw new UnsupportedOperationException(\"not written yet\");";
        STYLE.class(problem, &format!(" {{\n        {statement}\n    }}"))
    }

    fn setup(&self) -> &'static super::setup::Setup {
        &setup::SETUP
    }

    fn wanted(&self, problem: &Problem) -> String {
        STYLE.class(problem, ";")
    }

    fn outline(&self, code: &str) -> std::result::Result<Outline, String> {
        super::outline::read(Language::Java, code, code::read_type)
    }

    fn build(&self, tools: &Toolbox, job: &Job) -> Result<Built> {
        let jdk = Jdk::find(tools)?;
        let runtime = jdk.runtime(tools)?;
        let text = code::prepare(&job.source.text);
        let provided = code::provided_file(&job.source.text, &job.problem.interface);
        let provided_text = provided.as_ref().map_or("", |(_, text)| text);
        let description = description(job.problem);
        let key = cache::key(&[
            "java",
            &runtime.to_string_lossy(),
            &text,
            provided_text,
            &description,
        ]);
        let folder = tools.cache.entry(&key, |folder| {
            write(folder, FILE, &text)?;
            write(folder, "interface.json", &description)?;
            if let Some((name, text)) = &provided {
                write(folder, name, text)?;
            }
            let args = ["-sourcepath", ".", "-cp", &runtime.to_string_lossy(), FILE];
            let all_args = [&COMPILER_FLAGS[..], &args].concat();
            if tools.compile_warm(&jdk.resident(&runtime), &all_args, folder) {
                return Ok(Ok(()));
            }
            let (mut command, archive) = (jdk.compiler(folder), runtime.join(ARCHIVE));
            if archive.exists() {
                command.arg(format!("-J-XX:SharedArchiveFile={}", archive.display()));
            }
            command.args(args);
            tools.compile(&mut command, "", |output| {
                versions::excuse(&output.stderr, jdk.major_version, job.source)?;
                Ok(blame(&output.stderr, job.source))
            })
        })?;
        let folder = match folder {
            Ok(folder) => folder,
            Err(rejection) => return Ok(Err(rejection)),
        };
        if let Some(complaint) = resident::complaint(&folder) {
            versions::excuse(&complaint, jdk.major_version, job.source)?;
            let rejection = blame(&complaint, job.source);
            return Ok(Err(rejection.unwrap_or_else(|| Rejection::new(complaint))));
        }
        // The user's classes come first, so that their own `ListNode` hides ours.
        let classes = std::env::join_paths([&folder, &runtime])
            .map_err(std::io::Error::other)
            .doing("use the cache folder", &folder)?;
        // A collection during a call would spoil the count of its arrays.
        let least_heap_mb = match job.profile {
            Profile::Arrays => job.memory_mb.max(16),
            _ => 16,
        };
        let options = [
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:-OmitStackTraceInFastThrow",
            // Without this, the JVM takes a gigabyte to report a stack overflow.
            "-XX:StackReservedPages=0",
            &format!("-Xms{least_heap_mb}m"),
            "-Dfile.encoding=UTF-8",
            &format!("-Xmx{}m", job.memory_mb.max(16)),
        ];
        let counting = COUNTING_ARRAYS
            .into_iter()
            .filter(|_| job.profile == Profile::Arrays);
        let args = options
            .into_iter()
            .chain(counting)
            .chain(["-cp"])
            .map(OsString::from)
            .chain([classes, WORKER.into(), folder.into()])
            .collect();
        let launch = Launch {
            program: jdk.tool("java"),
            args,
            env: vec![(LOCALE.0, LOCALE.1.into())],
        };
        Ok(Ok(Program::lone(launch, job.problem)))
    }

    fn has_resident_compiler(&self) -> bool {
        true
    }

    fn reword(&self, message: &str, source: &Source) -> String {
        message.replace(FILE, &source.name)
    }

    fn debugger_needs_sockets(&self) -> bool {
        true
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
        let [.., classes, worker, folder] = &launch.args[..] else {
            unreachable!("`build` ends the arguments so")
        };
        let (entry, declared) = (
            &job.problem.interface.entry().name,
            floodmark_syntax::outline(Language::Java, &job.source.text),
        );
        let place = match super::outline::find_function(&declared, entry) {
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
        ];
        Ok(Launch {
            program: Jdk::find(tools)?.tool("jdb"),
            args,
            env: launch.env,
        })
    }
}
