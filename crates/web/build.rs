//! Builds the page from `web/` with Node.js, and lists its files for `src/page.rs` to embed.
//!
//! A packaged crate has no `web/`, and carries the built page in `page/`. If neither can be had, the
//! rest still builds, and `floodmark web` gives the reason.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use walkdir::WalkDir;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const LOCK_FILE: &str = "package-lock.json";
/// All that the page is built from.
const SOURCES: [&str; 5] = [
    "package.json",
    LOCK_FILE,
    "tsconfig.json",
    "build.mjs",
    "src",
];

/// Fails soon where there is no network, and runs none of the packages' own scripts.
const INSTALL: [&str; 8] = [
    "ci",
    "--omit=dev",
    "--ignore-scripts",
    "--prefer-offline",
    "--no-audit",
    "--no-fund",
    "--fetch-retries=0",
    "--fetch-timeout=30000",
];

fn run(program: &str, arguments: &[&str], folder: &Path) -> Result<()> {
    let path = which::which(program).map_err(|_| format!("{program} was not found"))?;
    let output = Command::new(path)
        .args(arguments)
        .current_dir(folder)
        .output()?;
    if output.status.success() {
        return Ok(());
    }
    let said = String::from_utf8_lossy(&output.stderr);
    let said = Vec::from_iter(said.lines().take(6).map(str::trim)).join(" ");
    Err(format!("`{program} {}` failed: {said}", arguments[0]).into())
}

/// Works on a copy in `stage`, since a build script must leave the sources as they are.
fn build(sources: &Path, stage: &Path) -> Result<PathBuf> {
    let _ = fs::remove_dir_all(stage.join("src"));
    for entry in SOURCES
        .iter()
        .flat_map(|name| WalkDir::new(sources.join(name)))
    {
        let from = entry?.into_path();
        let to = stage.join(from.strip_prefix(sources)?);
        if from.is_file() {
            fs::create_dir_all(to.parent().unwrap_or(stage))?;
            fs::write(to, fs::read(from)?)?;
        }
    }
    let (lock, installed) = (
        fs::read(stage.join(LOCK_FILE))?,
        stage.join("node_modules/.installed"),
    );
    if !fs::read(&installed).is_ok_and(|it| it == lock) {
        run("npm", &INSTALL, stage)?;
        fs::write(installed, lock)?;
    }
    run("node", &["build.mjs"], stage)?;
    Ok(stage.join("dist"))
}

/// The folder's files, as the text of a Rust slice.
fn listing(folder: &Path) -> Result<String> {
    let mut entries = String::new();
    for entry in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
        let entry = entry?;
        entries += &format!(
            "({:?}, include_bytes!({:?})),\n",
            entry.file_name(),
            entry.path()
        );
    }
    Ok(format!("&[{entries}]"))
}

fn main() -> Result<()> {
    let home = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let (sources, packaged) = (home.join("../../web"), home.join("page"));
    println!("cargo::rerun-if-changed=build.rs");

    let folder = if env::var_os("CLIPPY_ARGS").is_some() {
        Err("it was only being linted".into())
    } else if home.join("Cargo.toml.orig").exists() {
        Ok(packaged)
    } else {
        for name in SOURCES {
            println!("cargo::rerun-if-changed={}", sources.join(name).display());
        }
        build(&sources, &out.join("web")).inspect_err(|why| {
            println!("cargo::warning=`floodmark web` will have no page: {why}");
            println!("cargo::rerun-if-env-changed=PATH");
        })
    };
    let code = match folder.and_then(|folder| listing(&folder)) {
        Ok(files) => format!("Ok({files})"),
        Err(why) => format!("Err({:?})", why.to_string()),
    };
    Ok(fs::write(out.join("page.rs"), code)?)
}
