//! Finds rustc, and builds the runtime with it.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::error::{Error, Result};
use crate::language::toolbox::{PROBE_LIMIT, SETUP_LIMIT, stamp};
use crate::language::{Toolbox, cache};

pub struct Toolchain {
    pub rustc: PathBuf,
    pub sysroot: PathBuf,
    /// The folder of the shared standard library, which links far sooner than the static one.
    pub shared_std: Option<PathBuf>,
    /// Changes whenever the compiler does.
    pub identity: String,
}

/// Whether `program` is rustup's proxy, each call through which costs more than judging a small case.
fn is_proxy(program: &Path) -> bool {
    let rustup = program.with_file_name(format!("rustup{}", std::env::consts::EXE_SUFFIX));
    let length = |path: &Path| std::fs::metadata(path).ok().map(|meta| meta.len());
    length(&rustup) == length(program)
}

impl Toolchain {
    pub fn find(tools: &Toolbox) -> Result<Self> {
        let program = tools.find("rust", &["rustc"], "Rust from https://rustup.rs")?;
        let home = std::env::var_os("RUSTUP_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(dirs::home_dir()?.join(".rustup")))
            .unwrap_or_default();
        let context = format!(
            "{:?} {}",
            std::env::var_os("RUSTUP_TOOLCHAIN"),
            stamp(&home.join("settings.toml"))
        );
        let answer = tools.probe("rust", &program, &context, || {
            let places = tools
                .require(
                    Command::new(&program).args(["--print", "sysroot", "--print", "target-libdir"]),
                    "",
                    PROBE_LIMIT,
                )?
                .stdout;
            let (sysroot, libraries) = places.trim_end().split_once('\n').unwrap_or_default();
            let real = Path::new(sysroot.trim_end())
                .join("bin")
                .join(program.file_name().unwrap_or_default());
            let rustc = if is_proxy(&program) && real.is_file() {
                real
            } else {
                program.clone()
            };
            let is_shared_std = |name: &str| {
                name.starts_with("libstd-") && name.ends_with(std::env::consts::DLL_SUFFIX)
            };
            let shared = std::fs::read_dir(libraries)
                .into_iter()
                .flatten()
                .flatten()
                .any(|file| is_shared_std(&file.file_name().to_string_lossy()));
            let version = tools
                .ask(Command::new(&rustc).arg("-vV"))?
                .replace('\n', " ");
            Ok(vec![
                rustc.display().to_string(),
                sysroot.trim_end().to_owned(),
                if shared {
                    libraries.to_owned()
                } else {
                    String::new()
                },
                version,
            ])
        })?;
        let [rustc, sysroot, libraries, version, ..] = &answer[..] else {
            unreachable!("the probe gives four lines")
        };
        if version
            .split('.')
            .nth(1)
            .and_then(|minor| minor.parse::<u32>().ok())
            .is_some_and(|minor| minor < 85)
        {
            return Err(Error::new(
                format!("{rustc} is too old for edition 2024"),
                "install Rust 1.85 or later, for example with `rustup update`",
            ));
        }
        let shared_std = (!libraries.is_empty()).then(|| libraries.into());
        Ok(Self {
            rustc: rustc.into(),
            sysroot: sysroot.into(),
            shared_std,
            identity: answer.join("\n"),
        })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.rustc);
        command
            .args(["-", "--edition=2024", "-Awarnings"])
            .env_remove("RUSTC_BOOTSTRAP");
        command
    }

    /// The library that a solution knows as `floodmark`.
    pub fn runtime(&self, tools: &Toolbox, source: &str) -> Result<PathBuf> {
        const FILE: &str = "libfloodmark.rlib";
        let folder = tools.cache.entry(
            &cache::key(&["rust runtime", &self.identity, source]),
            |folder| {
                let mut command = self.command();
                command
                    .args([
                        "--crate-name=floodmark",
                        "--crate-type=rlib",
                        "-Copt-level=2",
                        "-Cembed-bitcode=no",
                        "-o",
                    ])
                    .arg(folder.join(FILE));
                tools
                    .require(&mut command, source, SETUP_LIMIT)
                    .map(|_| Ok(()))
            },
        )?;
        Ok(folder.unwrap_or_default().join(FILE))
    }
}

pub const NODES: &str = include_str!("../../runtime/nodes.rs");

/// The runtime as one file. Only setters wait for their own part of it to compile.
pub fn runtime_source(for_setter: bool) -> String {
    let module = |name: &str, body: &str| format!("pub mod {name} {{\n{body}}}\n");
    let mut modules = [
        module("nodes", NODES),
        module("solver", include_str!("../../runtime/solver.rs")),
        module("wire", include_str!("../../runtime/wire.rs")),
        module("worker", include_str!("../../runtime/worker.rs")),
    ]
    .concat();
    if for_setter {
        let setter = include_str!("../../runtime/setter/mod.rs")
            .replace(
                "mod literal;",
                &module("literal", include_str!("../../runtime/setter/literal.rs")),
            )
            .replace(
                "mod maze;",
                &module("maze", include_str!("../../runtime/setter/maze.rs")),
            )
            .replace(
                "mod replay;",
                &module("replay", include_str!("../../runtime/setter/replay.rs")),
            )
            .replace(
                "mod rng;",
                &module("rng", include_str!("../../runtime/setter/rng.rs")),
            );
        modules += &module("setter", &setter);
    }
    let exports = "pub use runtime::{nodes::*, solver::*};\n#[doc(hidden)]\npub mod __private {\npub use crate::runtime::{wire::*, worker::*};\n}\n";
    format!(
        "mod runtime {{\n{modules}}}\n{exports}{}",
        if for_setter {
            "pub use runtime::setter;\n"
        } else {
            ""
        }
    )
}
