//! Finds programs without regard to the current folder, which may be someone else's workspace.
//!
//! An entry such as `.`, `bin` or an empty one makes a search path start from the current folder.
//! Such entries are ignored here, and are kept from the programs that floodmark starts.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The variables that list folders from which a tool runs or loads code.
const SEARCH_PATHS: [&str; 9] = [
    "PATH",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "DYLD_FALLBACK_LIBRARY_PATH",
    "COMPILER_PATH",
    "LIBRARY_PATH",
    "CLASSPATH",
    "PYTHONPATH",
    "NODE_PATH",
];

fn absolute_entries(list: &OsStr) -> OsString {
    let kept = std::env::split_paths(list).filter(|entry| entry.is_absolute());
    std::env::join_paths(kept).unwrap_or_default()
}

/// The folders on PATH.
pub fn folders() -> Vec<PathBuf> {
    let list = std::env::var_os("PATH").unwrap_or_default();
    let entries = std::env::split_paths(&list);
    entries.filter(|entry| entry.is_absolute()).collect()
}

/// The program that a bare name means on PATH, or that a path names.
pub fn find(program: impl AsRef<Path>) -> Option<PathBuf> {
    let program = program.as_ref();
    if program.components().count() > 1 {
        return which::which(program).ok();
    }
    find_all(program).next()
}

/// Each program on PATH that has this name, in order.
pub fn find_all(name: &Path) -> impl Iterator<Item = PathBuf> {
    let folders = folders().into_iter();
    folders.filter_map(move |folder| which::which(folder.join(name)).ok())
}

/// Removes the relative entries from each search path that `command` would inherit.
pub fn drop_relative_entries(command: &mut Command) {
    for name in SEARCH_PATHS {
        let Some(list) = std::env::var_os(name) else {
            continue;
        };
        match absolute_entries(&list) {
            kept if kept == list && !kept.is_empty() => {}
            kept if kept.is_empty() => drop(command.env_remove(name)),
            kept => drop(command.env(name, kept)),
        }
    }
}

/// A folder with no project above it. rustup and cargo obey files in every folder above the
/// current one, and the cache may lie inside a workspace.
pub fn neutral_folder(inside: &Path) -> &Path {
    inside.ancestors().last().unwrap_or(inside)
}

#[cfg(all(test, unix))]
#[test]
fn only_absolute_entries_are_kept() {
    assert_eq!(absolute_entries(":/a:.:bin:/b/c:".as_ref()), "/a:/b/c");
    assert_eq!(absolute_entries(".".as_ref()), "");
}
