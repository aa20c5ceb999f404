//! Finds solution files, and tells which problem each is for.

use std::io::Read;
use std::path::{Path, PathBuf};

use heck::ToKebabCase;
use walkdir::WalkDir;

use super::Workspace;
use super::names::{slug_in_url, split_name};
use crate::problem::is_clutter;

const BUILD_FOLDERS: &[&str] = &[
    "target",
    "build",
    "out",
    "node_modules",
    "__pycache__",
    "venv",
    "cmake-build-debug",
];

/// What people put before a problem's number so that a file's name is a valid module name.
const NUMBER_PREFIXES: &[&str] = &["", "p", "s", "n", "q", "lc", "leetcode", "problem"];

/// The files under `folder` that `is_code`, sorted, and a message for each place that could not be read.
pub fn files_under(folder: &Path, is_code: impl Fn(&Path) -> bool) -> (Vec<PathBuf>, Vec<String>) {
    let wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0
            || !(is_clutter(&name)
                || entry.file_type().is_dir() && BUILD_FOLDERS.contains(&name.as_ref()))
    };
    let (mut files, mut unreadable) = (Vec::new(), Vec::new());
    for entry in WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(wanted)
    {
        match entry {
            Ok(entry) if entry.file_type().is_file() && is_code(entry.path()) => {
                files.push(entry.into_path())
            }
            Err(error)
                if error.depth() > 0
                    && !error
                        .path()
                        .and_then(Path::file_name)
                        .is_some_and(|name| is_clutter(&name.to_string_lossy())) =>
            {
                unreadable.push(error.to_string());
            }
            _ => {}
        }
    }
    (files, unreadable)
}

/// The number that opens a name such as `p0909-snakes`, and the words after it.
fn numbered(name: &str) -> Option<(u64, &str)> {
    let digits = name.find(|c: char| c.is_ascii_digit())?;
    let (number, rest) = split_name(&name[digits..]);
    let is_range = rest.parse::<u64>().is_ok();
    number
        .filter(|_| !is_range && NUMBER_PREFIXES.contains(&name[..digits].trim_end_matches('-')))
        .map(|number| (number, rest))
}

/// The number or slug that the top of a file gives.
fn in_header(path: &Path) -> Option<String> {
    let mut head = Vec::new();
    std::fs::File::open(path)
        .ok()?
        .take(4096)
        .read_to_end(&mut head)
        .ok()?;
    let head = crate::text::decode_lossy(&head);
    let after = |marker: &str| {
        Some(
            head.split_once(marker)?
                .1
                .split_whitespace()
                .next()?
                .to_kebab_case(),
        )
    };
    let key = after(" id=")
        .filter(|_| head.contains("@lc"))
        .or_else(|| after("floodmark problem:"));
    key.or_else(|| head.lines().find_map(slug_in_url).map(str::to_owned))
}

impl Workspace {
    /// The problem that a file's path or header names. Surer signs are tried first.
    pub fn problem_of(&self, file: &Path) -> Option<&str> {
        let file = std::path::absolute(file).ok()?;
        let inside = file.strip_prefix(&self.root).ok();
        let stem = file.file_stem()?.to_string_lossy().to_kebab_case();
        let folders = inside
            .unwrap_or(&file)
            .parent()?
            .iter()
            .rev()
            .take(if inside.is_some() { usize::MAX } else { 3 });
        let folders: Vec<String> = folders
            .map(|folder| folder.to_string_lossy().to_kebab_case())
            .collect();
        let names = || folders.iter().chain([&stem]);
        let catalog = &self.catalog;
        let by_words = |name: &String| {
            catalog
                .in_folder_names(numbered(name).map_or(name, |(_, words)| words))
                .filter(|_| name.parse::<u64>().is_err())
        };
        if let Some(found) = names().find_map(|name| {
            catalog
                .in_folder_names(name)
                .filter(|_| name.parse::<u64>().is_err())
                .or_else(|| by_words(name))
        }) {
            return Some(found);
        }
        let header = in_header(&file);
        if let Some(found) = header.as_ref().and_then(|key| catalog.exactly(key)) {
            return Some(found);
        }
        // A header or a name such as `3000-other` that points to a missing problem outranks a bare number in the path.
        if header.is_some_and(|key| key.parse::<u64>().is_ok()) {
            return None;
        }
        let numbers: Vec<(u64, &str)> = names().filter_map(|name| numbered(name)).collect();
        let titled = numbers.iter().any(|(_, words)| !words.is_empty());
        let by_number = numbers
            .iter()
            .filter(|(_, words)| !titled || !words.is_empty())
            .find_map(|(number, _)| catalog.exactly(&number.to_string()));
        by_number.or_else(|| {
            names()
                .filter(|name| name.parse::<u64>().is_err())
                .find_map(|name| catalog.exactly(name))
        })
    }
}
