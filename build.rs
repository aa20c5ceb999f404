//! Embeds `problems/` in the binary, leaving out users' own cases.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Files are watched one by one. Watching the folder would rebuild floodmark whenever a user adds a case or a problem.
    println!("cargo::rerun-if-changed=Cargo.toml");
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("problems");
    let mut folders: BTreeMap<String, String> = BTreeMap::new();
    let visible = |entry: &walkdir::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    for entry in WalkDir::new(&root)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(visible)
    {
        let path = entry?.into_path();
        let name = path
            .strip_prefix(&root)?
            .to_string_lossy()
            .replace('\\', "/");
        let Some((folder, file)) = name.split_once('/') else {
            continue;
        };
        let shipped = match file.strip_prefix("cases/") {
            Some(cases) => cases == "examples.toml" || cases == "generated.toml",
            None => path
                .extension()
                .is_some_and(|ending| ending == "rs" || ending == "md" || ending == "toml"),
        };
        if shipped {
            println!("cargo::rerun-if-changed={}", path.display());
            writeln!(
                folders.entry(folder.to_owned()).or_default(),
                "({file:?}, include_bytes!({path:?})),"
            )?;
        }
    }
    let table: String = folders
        .iter()
        .map(|(folder, files)| format!("({folder:?}, &[{files}]),"))
        .collect();
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("problems.rs"),
        format!("&[{table}]"),
    )?)
}
