//! Compiles each built-in problem's Rust references and setter into one worker, which floodmark
//! embeds, so that someone who writes no Rust needs no rustc.
//!
//! Each file is a crate of its own, made of the same text and with the same optimisation as when
//! floodmark compiles it, and kept until that text changes. `glue.txt` has the code that the Rust
//! driver appends to each. A file that is missing from it, or fails here, is compiled when used.
//!
//! `FLOODMARK_PRECOMPILE=0001,0210` keeps to the problems whose names start so, for a quick build.
//! `FLOODMARK_PRECOMPILE_DIR` names a folder through which builds of any profile share this work.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::{env, fs, thread};

use walkdir::WalkDir;
use xxhash_rust::xxh3::xxh3_128;

/// Starts each section of `glue.txt`, before the path of a file in `problems/`.
const HEADING: &str = "//// ";

const SHARED_FOLDER: &str = "FLOODMARK_PRECOMPILE_DIR";

/// Stands in `glue.txt` for the text of `src/runtime/nodes.rs`.
const NODES: &str = "// nodes.rs\n";

/// The library that a solution knows as `floodmark`.
const RUNTIME: &str = "mod runtime;
pub use runtime::{nodes::*, setter, solver::*};
pub mod __private { pub use crate::runtime::{wire::*, worker::*}; }";

/// A reference or a setter, with its glue.
struct Unit {
    path: String,
    text: String,
}

impl Unit {
    fn key(&self) -> u128 {
        xxh3_128(self.text.as_bytes())
    }

    fn crate_name(&self) -> String {
        format!("unit_{:x}", self.key())
    }
}

fn read(path: &Path) -> io::Result<String> {
    println!("cargo::rerun-if-changed={}", path.display());
    Ok(fs::read_to_string(path)?.replace("\r\n", "\n"))
}

fn is_chosen(path: &str) -> bool {
    let Ok(starts) = env::var("FLOODMARK_PRECOMPILE") else {
        return true;
    };
    starts.split(',').any(|start| path.starts_with(start))
}

fn units(root: &Path) -> io::Result<Vec<Unit>> {
    let nodes = read(&root.join("src/runtime/nodes.rs"))?;
    let glue = read(&root.join("precompile/glue.txt"))?.replace(NODES, &nodes);
    let mut units = Vec::new();
    for section in glue.split(&format!("\n{HEADING}")).skip(1) {
        let (path, glue) = section.split_once('\n').unwrap_or_default();
        let file = root.join("problems").join(path);
        if is_chosen(path) && file.exists() {
            units.push(Unit {
                path: path.to_owned(),
                text: format!("{}\n{}", read(&file)?, glue.trim_end()),
            });
        }
    }
    units.sort_by_key(Unit::key);
    units.dedup_by_key(|unit| unit.key());
    Ok(units)
}

/// rustc, for the machine that floodmark is being built for.
struct Compiler {
    /// Where everything built against one version of the runtime is kept.
    folder: PathBuf,
    /// Whether other builds use the folder too, so that nothing in it may be removed.
    is_shared: bool,
}

impl Compiler {
    /// `identity` is the compiler's version and target.
    fn new(root: &Path, out: &Path, identity: &str) -> io::Result<Self> {
        let mut runtime = format!("{identity}{}", include_str!("mod.rs"));
        for entry in WalkDir::new(root.join("src/runtime")).sort_by_file_name() {
            let path = entry?.into_path();
            if path.is_file() {
                runtime += &read(&path)?;
            }
        }
        let shared = env::var_os(SHARED_FOLDER).map(|folder| root.join(folder));
        let is_shared = shared.is_some();
        let all = shared.unwrap_or(out.join("precompiled"));
        let folder = all.join(format!("{:x}", xxh3_128(runtime.as_bytes())));
        if !is_shared && all.exists() && !folder.exists() {
            fs::remove_dir_all(&all)?;
        }
        fs::create_dir_all(&folder)?;
        Ok(Self { folder, is_shared })
    }

    fn library(&self, name: &str) -> PathBuf {
        self.folder.join(format!("lib{name}.rlib"))
    }

    fn command(&self, name: &str) -> Command {
        let mut command = rustc();
        command.args(["-", "--edition=2024", "-Awarnings", "-Copt-level=2"]);
        command.args(["-Cembed-bitcode=no", "--crate-name", name]);
        command.arg("--target").args(env::var_os("TARGET"));
        command.arg("-L").arg(&self.folder);
        command
    }

    /// Makes `product` from `source`, unless it is there already.
    fn make(&self, mut command: Command, source: &str, product: &Path) -> io::Result<()> {
        if product.exists() {
            return Ok(());
        }
        // rustc writes its files beside the product, and a build may be interrupted.
        let stage = product.with_extension(format!("stage-{}", std::process::id()));
        fs::create_dir_all(&stage)?;
        let staged = stage.join("product");
        command.arg("-o").arg(&staged);
        let mut child = command
            .stdin(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        if let Some(mut stdin) = child.stdin.take() {
            stdin.write_all(source.as_bytes())?;
        }
        let output = child.wait_with_output()?;
        if !output.status.success() {
            let complaint = String::from_utf8_lossy(&output.stderr);
            return Err(io::Error::other(
                complaint.lines().next().unwrap_or_default(),
            ));
        }
        fs::rename(staged, product)?;
        fs::remove_dir_all(stage)
    }

    fn runtime(&self, root: &Path) -> io::Result<()> {
        let mut command = self.command("floodmark");
        command
            .arg("--crate-type=rlib")
            .current_dir(root.join("src"));
        self.make(command, RUNTIME, &self.library("floodmark"))
    }

    fn unit(&self, unit: &Unit) -> io::Result<()> {
        let name = unit.crate_name();
        let mut command = self.command(&name);
        command.args(["--crate-type=rlib", "--extern", "floodmark"]);
        let source = format!("{}\npub fn __serve() {{ main() }}", unit.text);
        self.make(command, &source, &self.library(&name))
    }

    /// Compiles on as many cores as cargo may use, and returns those that compile.
    fn all<'u>(&self, units: &'u [Unit]) -> Vec<&'u Unit> {
        let jobs = env::var("NUM_JOBS").ok().and_then(|jobs| jobs.parse().ok());
        let queue = Mutex::new(units.iter());
        let work = || {
            while let Some(unit) = queue.lock().ok().and_then(|mut queue| queue.next()) {
                if let Err(error) = self.unit(unit) {
                    println!("cargo::warning={} is not precompiled: {error}", unit.path);
                }
            }
        };
        thread::scope(|scope| (0..jobs.unwrap_or(1)).for_each(|_| drop(scope.spawn(work))));
        let is_built = |unit: &&Unit| self.library(&unit.crate_name()).exists();
        units.iter().filter(is_built).collect()
    }

    /// One program, which serves the unit whose key is its argument.
    fn link(&self, units: &[&Unit]) -> io::Result<PathBuf> {
        let mut source = String::new();
        let mut arms = String::new();
        for unit in units {
            let name = unit.crate_name();
            source += &format!("extern crate {name};\n");
            arms += &format!("Some(\"{:x}\") => {name}::__serve(),\n", unit.key());
        }
        source += &format!(
            "fn main() {{ match std::env::args().nth(1).as_deref() {{
                {arms} _ => std::process::exit(70) }} }}"
        );
        let mut command = self.command("worker");
        command.arg("-Cstrip=symbols");
        if let Ok(linker) = env::var("RUSTC_LINKER") {
            command.arg(format!("-Clinker={linker}"));
        }
        let worker = self
            .folder
            .join(format!("{:x}", xxh3_128(source.as_bytes())));
        self.make(command, &source, &worker)?;
        Ok(worker)
    }

    /// Removes what earlier versions of the files left.
    fn keep_only(&self, worker: &Path, units: &[&Unit]) -> io::Result<()> {
        let mut wanted = BTreeSet::from([worker.to_owned(), self.library("floodmark")]);
        wanted.extend(units.iter().map(|unit| self.library(&unit.crate_name())));
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            if path.is_file() && !wanted.contains(&path) {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }
}

fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}

/// The worker, as an expression of the type that `src/language/rust/precompiled.rs` declares.
fn worker(root: &Path, out: &Path) -> io::Result<String> {
    let version = rustc().arg("-V").output()?.stdout;
    let version = String::from_utf8_lossy(&version).trim().to_owned();
    let target = env::var("TARGET").unwrap_or_default();
    let compiler = Compiler::new(root, out, &format!("{version} {target}"))?;
    compiler.runtime(root)?;
    let units = units(root)?;
    let built = compiler.all(&units);
    let linked = compiler.link(&built)?;
    if !compiler.is_shared {
        compiler.keep_only(&linked, &built)?;
    }
    let (worker, runtime) = (out.join("worker"), out.join("runtime"));
    fs::copy(linked, &worker)?;
    fs::copy(compiler.library("floodmark"), &runtime)?;
    let keys: Vec<u128> = built.iter().map(|unit| unit.key()).collect();
    let digest = format!("{:x}", xxh3_128(&fs::read(&worker)?));
    Ok(format!(
        "Worker {{ program: include_bytes!({worker:?}), runtime: include_bytes!({runtime:?}), \
         digest: {digest:?}, keys: &{keys:?}, rustc: {version:?}, target: {target:?} }}"
    ))
}

pub fn run(root: &Path, out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=FLOODMARK_PRECOMPILE");
    let is_only_linted = env::var_os("CLIPPY_ARGS").is_some();
    let mut expression = "None".to_owned();
    if !is_only_linted {
        match worker(root, out) {
            Ok(worker) => expression = format!("Some({worker})"),
            Err(error) => println!("cargo::warning=the built-in problems will need rustc: {error}"),
        }
    }
    fs::write(out.join("precompiled.rs"), expression)
}
