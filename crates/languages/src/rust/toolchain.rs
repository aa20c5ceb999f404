//! Finds rustc, and builds the runtime with it.

use std::path::{Path, PathBuf};
use std::process::Command;

use floodmark_glue::precompiled::{FOLDER, Index, RUNTIME};
use serde::{Deserialize, Serialize};

use crate::probe::{Findings, stamp};
use crate::toolbox::{PROBE_LIMIT, SETUP_LIMIT};
use crate::{Toolbox, cache, search_path};
use floodmark_model::error::{Error, IoContext, Result};

/// The first release with edition 2024.
const OLDEST_MINOR: u32 = 85;

#[derive(Serialize, Deserialize)]
pub struct Toolchain {
    pub rustc: PathBuf,
    pub sysroot: PathBuf,
    /// The folder of the shared standard library, which links far sooner than the static one.
    pub shared_std: Option<PathBuf>,
    /// What `rustc -V` says.
    pub version: String,
    /// Changes whenever the compiler does.
    #[serde(skip)]
    pub identity: String,
}

/// Whether `program` is rustup's proxy or a version manager's shim. A call through one costs more
/// than judging a small case, and obeys the files in a solution's folder.
fn is_proxy(program: &Path) -> bool {
    let rustup = program.with_file_name(format!("rustup{}", std::env::consts::EXE_SUFFIX));
    let length = |path: &Path| std::fs::metadata(path).ok().map(|meta| meta.len());
    length(&rustup) == length(program) || program.parent().is_some_and(|it| it.ends_with("shims"))
}

fn has_shared_std(libraries: &Path) -> bool {
    let mut files = std::fs::read_dir(libraries).into_iter().flatten().flatten();
    files.any(|file| {
        let name = file.file_name().to_string_lossy().into_owned();
        name.starts_with("libstd-") && name.ends_with(std::env::consts::DLL_SUFFIX)
    })
}

/// What decides the toolchain that rustup picks.
fn rustup_settings() -> String {
    let chosen = std::env::var_os("RUSTUP_HOME").map(PathBuf::from);
    let home = chosen.or_else(|| Some(dirs::home_dir()?.join(".rustup")));
    let settings = stamp(&home.unwrap_or_default().join("settings.toml"));
    format!("{:?} {settings}", std::env::var_os("RUSTUP_TOOLCHAIN"))
}

pub fn add_extern(command: &mut Command, name: &str, library: &Path) {
    command.arg("--extern");
    command.arg(format!("{name}={}", library.display()));
}

impl Toolchain {
    pub fn find(tools: &Toolbox) -> Result<Self> {
        let install = "Rust from https://rustup.rs";
        tools.find("rust", &["rustc"], install, |program| {
            Self::at(tools, program)
        })
    }

    fn at(tools: &Toolbox, program: &Path) -> Result<Self> {
        let ask = || Self::probe(tools, program);
        let findings = tools.probe(program, &rustup_settings(), ask)?;
        let found = Self {
            identity: findings.identity(),
            ..findings.facts
        };
        let minor = found
            .version
            .split('.')
            .nth(1)
            .and_then(|it| it.parse::<u32>().ok());
        if minor.is_some_and(|minor| minor < OLDEST_MINOR) {
            return Err(Error::new(
                format!(
                    "{} is too old: it is {}",
                    found.rustc.display(),
                    found.version
                ),
                format!("install Rust 1.{OLDEST_MINOR} or later, for example with `rustup update`"),
            ));
        }
        Ok(found)
    }

    fn probe(tools: &Toolbox, program: &Path) -> Result<Findings<Self>> {
        let elsewhere = search_path::neutral_folder(&tools.cache.scratch);
        let mut command = Command::new(program);
        command.current_dir(elsewhere);
        command.args(["--print", "sysroot", "--print", "target-libdir"]);
        let places = tools.require(&mut command, "", PROBE_LIMIT)?.stdout;
        let mut places = places.lines().map(PathBuf::from);
        let sysroot = places.next().unwrap_or_default();
        let real = sysroot
            .join("bin")
            .join(program.file_name().unwrap_or_default());
        let is_bypassed = is_proxy(program) && real.is_file();
        let rustc = if is_bypassed { real } else { program.into() };
        let version = tools.ask(Command::new(&rustc).arg("-V").current_dir(elsewhere))?;
        let found = Self {
            version: version.trim().to_owned(),
            rustc: rustc.clone(),
            sysroot,
            shared_std: places.next().filter(|folder| has_shared_std(folder)),
            identity: String::new(),
        };
        Ok(Findings::new(found, [rustc]))
    }

    pub fn command(&self, edition: &str) -> Command {
        let mut command = Command::new(&self.rustc);
        command.args(["-", "-Awarnings", "--edition", edition]);
        command.env_remove("RUSTC_BOOTSTRAP");
        // A wrapper may still lead to rustup, which must not obey a `rust-toolchain.toml`.
        command.env("RUSTUP_TOOLCHAIN", &self.sysroot);
        command
    }

    /// Whether this is the compiler that precompiled the built-in references.
    pub fn built_floodmark(&self, tools: &Toolbox) -> bool {
        // A toolchain's folders are named for its target.
        let is_same = |it: Index| self.identity.contains(&it.target) && self.version == it.rustc;
        Index::of(&*tools.catalogue).is_some_and(is_same)
    }

    /// The library that a solution knows as `floodmark`.
    pub fn runtime(&self, tools: &Toolbox, source: &str) -> Result<PathBuf> {
        const FILE: &str = "libfloodmark.rlib";
        let key = cache::key(&["rust runtime", &self.identity, source]);
        let folder = tools.cache.product(&key, |folder| {
            if self.built_floodmark(tools)
                && let Some(library) = tools.catalogue.read(FOLDER, RUNTIME)
            {
                return std::fs::write(folder.join(FILE), library).doing("write", folder);
            }
            let mut command = self.command("2024");
            command.args(["--crate-name=floodmark", "--crate-type=rlib"]);
            command.args(["-Copt-level=2", "-Cembed-bitcode=no", "-o"]);
            command.arg(folder.join(FILE));
            tools.require(&mut command, source, SETUP_LIMIT).map(drop)
        })?;
        Ok(folder.join(FILE))
    }
}
