//! Embeds `problems/` in the binary, leaving out users' own cases.

mod precompile;

use std::collections::BTreeMap;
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

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Files are watched one by one. Watching the folder would rebuild floodmark whenever a user
    // adds a case or a problem.
    println!("cargo::rerun-if-changed=Cargo.toml");
    let (checkout, out) = (env::var("CARGO_MANIFEST_DIR")?, env::var("OUT_DIR")?);
    precompile::run(Path::new(&checkout), Path::new(&out))?;
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("problems");
    let mut folders: BTreeMap<String, String> = BTreeMap::new();
    let entries = WalkDir::new(&root).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(is_visible) {
        let path = entry?.into_path();
        let inside = path.strip_prefix(&root)?;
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
    let output = Path::new(&env::var("OUT_DIR")?).join("problems.rs");
    Ok(fs::write(output, format!("&[{table}]"))?)
}
