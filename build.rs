//! Embeds `problems/` in the binary, leaving out users' own cases, and `checkers/`.

mod precompile;

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use walkdir::{DirEntry, WalkDir};

const ENDINGS: [&str; 4] = [".rs", ".py", ".md", ".toml"];

/// `file` is a path within a problem's folder.
fn is_shipped(file: &str) -> bool {
    match file.strip_prefix("cases/") {
        Some(cases) => cases == "examples.toml" || cases == "generated.toml",
        None => ENDINGS.iter().any(|ending| file.ends_with(ending)),
    }
}

fn is_visible(entry: &DirEntry) -> bool {
    !entry.file_name().to_string_lossy().starts_with('.')
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=Cargo.toml");
    let (checkout, out) = (env::var("CARGO_MANIFEST_DIR")?, env::var("OUT_DIR")?);
    let (checkout, out) = (Path::new(&checkout), Path::new(&out));
    precompile::run(checkout, out)?;
    fs::write(
        out.join("problems.rs"),
        problems(&checkout.join("problems"))?,
    )?;
    fs::write(
        out.join("checkers.rs"),
        checkers(&checkout.join("checkers"))?,
    )?;
    Ok(())
}

fn checkers(folder: &Path) -> Result<String, Box<dyn Error>> {
    let mut table = String::new();
    for entry in WalkDir::new(folder).max_depth(1).sort_by_file_name() {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".py") {
            writeln!(table, "({name:?}, include_str!({:?})),", entry.path())?;
        }
    }
    Ok(format!("&[{table}]"))
}

/// Files are watched one by one. Watching the folder would rebuild floodmark whenever a user adds
/// a case or a problem.
fn problems(root: &Path) -> Result<String, Box<dyn Error>> {
    let mut folders: BTreeMap<String, String> = BTreeMap::new();
    let entries = WalkDir::new(root).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(is_visible) {
        let path = entry?.into_path();
        let inside = path.strip_prefix(root)?;
        let name = inside.to_string_lossy().replace('\\', "/");
        if let Some((folder, file)) = name.split_once('/')
            && is_shipped(file)
        {
            println!("cargo::rerun-if-changed={}", path.display());
            let files = folders.entry(folder.to_owned()).or_default();
            writeln!(files, "({file:?}, include_bytes!({path:?})),")?;
        }
    }
    let table: String = folders
        .iter()
        .map(|(folder, files)| format!("BuiltIn {{ name: {folder:?}, files: &[{files}] }},"))
        .collect();
    Ok(format!("&[{table}]"))
}
