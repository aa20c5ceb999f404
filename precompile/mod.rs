//! Compiles each built-in problem's Rust references and setter into one worker, which floodmark
//! embeds, so that someone who writes no Rust needs no rustc.
//!
//! Each file is a crate of its own, made of the same text and with the same optimisation as when
//! floodmark compiles it, and kept until that text changes. A file that fails here is compiled when
//! it is used.

mod units;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::{env, fs, thread};

use floodmark_glue::precompiled::{INDEX, Index, RUNTIME, WORKER};
use floodmark_model::catalogue::Catalogue;
use floodmark_runtime::source::single_file;
use xxhash_rust::xxh3::xxh3_128;

pub use self::units::CHOSEN_PROBLEMS;
use self::units::Unit;

/// Names a folder through which builds of any profile share this work.
const SHARED_FOLDER: &str = "FLOODMARK_PRECOMPILE_DIR";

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
        let runtime = format!("{identity}{}{}", include_str!("mod.rs"), single_file(true));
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
        // The linker for Windows adds an ending to a name that has none.
        let staged = stage.join("product.out");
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

    fn runtime(&self) -> io::Result<()> {
        let mut command = self.command("floodmark");
        command.arg("--crate-type=rlib");
        self.make(command, &single_file(true), &self.library("floodmark"))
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
            arms += &format!("Some(\"{}\") => {name}::__serve(),\n", unit.key);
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

/// The files of the catalogue's `precompiled` folder, each with its name.
pub fn files(
    catalogue: Arc<dyn Catalogue>,
    root: &Path,
    out: &Path,
) -> io::Result<Vec<(&'static str, Vec<u8>)>> {
    let version = rustc().arg("-V").output()?.stdout;
    let version = String::from_utf8_lossy(&version).trim().to_owned();
    let target = env::var("TARGET").unwrap_or_default();
    let compiler = Compiler::new(root, out, &format!("{version} {target}"))?;
    compiler.runtime()?;
    let units = units::all(catalogue);
    let built = compiler.all(&units);
    let linked = compiler.link(&built)?;
    if !compiler.is_shared {
        compiler.keep_only(&linked, &built)?;
    }
    let worker = fs::read(linked)?;
    let index = Index {
        digest: format!("{:x}", xxh3_128(&worker)),
        keys: built.iter().map(|unit| unit.key.clone()).collect(),
        rustc: version,
        target,
    };
    Ok(vec![
        (WORKER, worker),
        (RUNTIME, fs::read(compiler.library("floodmark"))?),
        (INDEX, serde_json::to_vec(&index)?),
    ])
}
