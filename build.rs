//! Packs the catalogue, with its Rust references and setters compiled, for `src/embedded.rs` to embed.

mod precompile;

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;
use std::{env, fs};

use floodmark_glue::precompiled::FOLDER;
use floodmark_model::catalogue::{
    CHECKERS, LESSONS, LIBRARY, LISTS, LooseFiles, PROBLEMS, Pack, READINGS,
};

fn main() -> Result<(), Box<dyn Error>> {
    for folder in [PROBLEMS, LESSONS, LIBRARY, LISTS, CHECKERS, READINGS] {
        println!("cargo::rerun-if-changed={folder}");
    }
    println!(
        "cargo::rerun-if-env-changed={}",
        precompile::CHOSEN_PROBLEMS
    );
    let checkout = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let out = PathBuf::from(env::var("OUT_DIR")?);

    let shared = Arc::new(LooseFiles::of_checkout(&checkout)?);
    let is_only_linted = env::var_os("CLIPPY_ARGS").is_some();
    let mut compiled = Vec::new();
    if !is_only_linted {
        match precompile::files(shared.clone(), &checkout, &out) {
            Ok(files) => compiled = files,
            Err(error) => println!("cargo::warning=the built-in problems will need rustc: {error}"),
        }
    }
    let mut catalogue = Arc::into_inner(shared).ok_or("the catalogue is still shared")?;
    for (file, bytes) in compiled {
        catalogue.insert(FOLDER, file, bytes);
    }
    fs::write(out.join("catalogue.pack"), Pack::write(&catalogue))?;
    Ok(())
}
