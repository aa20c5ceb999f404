//! The built-in problems' references and setters, which `precompile/` compiled with floodmark.

use std::path::Path;

use xxhash_rust::xxh3::xxh3_128;

use super::compile;
use super::prepare::Prepared;
use super::toolchain::Toolchain;
use crate::error::{IoContext, Result};
use crate::language::{Built, Job, Profile, Toolbox, cache};
use crate::process::platform;
use crate::process::worker::Launch;

#[allow(dead_code, reason = "a build may precompile nothing")]
struct Worker {
    program: &'static [u8],
    /// The library that its files were compiled with.
    runtime: &'static [u8],
    digest: &'static str,
    /// The [`key`] of each file in it, sorted.
    keys: &'static [u128],
    /// What `rustc -V` said.
    rustc: &'static str,
    target: &'static str,
}

static WORKER: Option<Worker> = include!(concat!(env!("OUT_DIR"), "/precompiled.rs"));

/// A digest of all that would be compiled, so an edited file or signature is never mistaken for it.
fn key(prepared: &Prepared) -> u128 {
    xxh3_128(format!("{}\n{}", prepared.code, prepared.glue.trim_end()).as_bytes())
}

fn worker_with(key: u128) -> Option<&'static Worker> {
    let worker = WORKER.as_ref();
    worker.filter(|worker| worker.keys.binary_search(&key).is_ok())
}

/// Starts no compiler for a file that is built in.
pub fn find_or_build(tools: &Toolbox, job: &Job, prepared: &Prepared) -> Result<Built> {
    let is_plain_build = matches!(job.profile, Profile::Judge | Profile::Timed);
    let key = key(prepared);
    let Some(worker) = worker_with(key).filter(|_| job.source.shipped && is_plain_build) else {
        return compile::build(tools, job, prepared);
    };
    let file = format!("built-in{}", std::env::consts::EXE_SUFFIX);
    let unpack = |folder: &Path| {
        platform::write_program(&folder.join(&file), worker.program).doing("write", folder)
    };
    let folder = tools
        .cache
        .product(&cache::key(&[&file, worker.digest]), unpack)?;
    let launch = Launch {
        program: folder.join(&file),
        args: vec![format!("{key:x}").into()],
        env: Vec::new(),
    };
    Ok(Ok(prepared.program(launch)))
}

fn worker_from(toolchain: &Toolchain) -> Option<&'static Worker> {
    let worker = WORKER.as_ref()?;
    // A toolchain's folders are named for its target.
    let is_same_target = toolchain.identity.contains(worker.target);
    (is_same_target && toolchain.version == worker.rustc).then_some(worker)
}

/// Whether the user's rustc is the one that floodmark was built with, so that a solution can fairly
/// be timed against a precompiled reference.
pub fn has_same_compiler(tools: &Toolbox) -> Result<bool> {
    Ok(worker_from(&Toolchain::find(tools)?).is_some())
}

/// The library that a solution knows as `floodmark`, if `toolchain` has built it already.
pub(super) fn runtime(toolchain: &Toolchain) -> Option<&'static [u8]> {
    Some(worker_from(toolchain)?.runtime)
}

#[cfg(test)]
mod tests {
    use super::super::toolchain::NODES;
    use super::super::{prepare, setter};
    use super::*;
    use crate::language::setter::hooks;
    use crate::problem::built_in::BUILT_IN;
    use crate::problem::{Folder, Problem, Source};

    const REMEDY: &str = "FLOODMARK_BLESS=1 cargo test --lib glue";

    /// Each built-in problem's references and setter, where they are in Rust.
    fn units() -> Vec<(Source, Prepared)> {
        let mut units = Vec::new();
        let is_rust = |file: &str| file.ends_with(".rs");
        for built_in in BUILT_IN {
            let problem = Problem::load(Folder::new("nowhere".as_ref(), built_in.name)).unwrap();
            let signature = problem.signature();
            let reference = problem.reference(crate::language::is_code).unwrap();
            for source in reference.iter().chain(&problem.setter().unwrap()) {
                assert!(
                    is_rust(&source.name),
                    "everyone would need to run {}",
                    source.name
                );
            }
            for source in problem.folder.read_all("reference", is_rust).unwrap() {
                let prepared = prepare::solution(&source.text, &problem);
                units.push((source, prepared));
            }
            if let Some(source) = problem.setter().unwrap() {
                let prepared = setter::prepare(&source.text, signature, &hooks(&source).unwrap());
                units.push((source, prepared));
            }
        }
        units
    }

    #[test]
    fn the_stored_glue_is_the_drivers_and_every_file_is_precompiled_with_it() {
        let units = units();
        let mut wanted = format!("// Written by `{REMEDY}`.\n");
        for (source, prepared) in &units {
            let path = source.name.trim_start_matches("problems/");
            assert_eq!(
                prepared.code, source.text,
                "{path} must compile as it stands"
            );
            let glue = prepared.glue.replace(NODES, "// nodes.rs\n");
            wanted += &format!("\n//// {path}\n{}\n", glue.trim_end());
        }
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("precompile/glue.txt");
        if std::env::var_os("FLOODMARK_BLESS").is_some() {
            return std::fs::write(file, wanted).unwrap();
        }
        let is_fresh = crate::text::read(&file).unwrap() == wanted;
        assert!(is_fresh, "run `{REMEDY}`");
        if option_env!("FLOODMARK_PRECOMPILE").is_none() {
            for (source, prepared) in &units {
                assert!(worker_with(key(prepared)).is_some(), "{}", source.name);
            }
        }
    }
}
