//! A catalogue in memory, as the build script gathers it from the checkout.

use std::collections::BTreeMap;
use std::fmt::{self, Debug, Formatter};
use std::path::Path;

use walkdir::WalkDir;

use super::{CHECKERS, Catalogue, LESSONS, LIBRARY, LISTS, PROBLEMS, READINGS};
use crate::error::{IoContext, Result};
use crate::problem::article::LESSON;
use crate::text;

/// A folder of the checkout's `problems/` is built in once it has this. One without it is a user's,
/// such as an import, and nothing has proved it sound.
const GENERATED: &str = "cases/generated.toml";

/// Each folder's files, by their paths.
#[derive(Default)]
pub struct LooseFiles(BTreeMap<String, BTreeMap<String, Vec<u8>>>);

/// Leaves out users' own cases, and whatever tools drop in a problem's folder.
fn is_shipped(file: &str) -> bool {
    match file.strip_prefix("cases/") {
        Some(_) => file == "cases/examples.toml" || file == GENERATED,
        None => {
            !file
                .split('/')
                .any(|part| part.starts_with(['.', '#']) || part == "__pycache__")
                && !file.ends_with('~')
        }
    }
}

impl LooseFiles {
    pub fn of_checkout(root: &Path) -> Result<Self> {
        let mut folders = Vec::from([LISTS, CHECKERS, READINGS, LIBRARY].map(str::to_owned));
        for (parent, needed) in [(PROBLEMS, GENERATED), (LESSONS, LESSON)] {
            let place = root.join(parent);
            for entry in place.read_dir().doing("read", &place)? {
                let entry = entry.doing("read", &place)?;
                if entry.path().join(needed).exists() {
                    folders.push(format!("{parent}{}", entry.file_name().display()));
                }
            }
        }
        let mut all = Self::default();
        for folder in &folders {
            all.add_folder(folder, &root.join(folder))?;
        }
        Ok(all)
    }

    fn add_folder(&mut self, folder: &str, place: &Path) -> Result<()> {
        for entry in WalkDir::new(place) {
            let path = entry.map_err(Into::into).doing("read", place)?.into_path();
            let inside = path.strip_prefix(place).unwrap_or(&path);
            let file = inside.to_string_lossy().replace('\\', "/");
            if path.is_file() && is_shipped(&file) {
                self.insert(folder, &file, text::read_bytes(&path)?);
            }
        }
        Ok(())
    }

    pub fn insert(&mut self, folder: &str, file: &str, bytes: impl Into<Vec<u8>>) {
        let files = self.0.entry(folder.to_owned()).or_default();
        files.insert(file.to_owned(), bytes.into());
    }
}

impl Catalogue for LooseFiles {
    fn folders(&self) -> Vec<&str> {
        self.0.keys().map(String::as_str).collect()
    }

    fn files(&self, folder: &str) -> Vec<&str> {
        let files = self.0.get(folder).into_iter().flat_map(BTreeMap::keys);
        files.map(String::as_str).collect()
    }

    fn read(&self, folder: &str, file: &str) -> Option<Vec<u8>> {
        self.0.get(folder)?.get(file).cloned()
    }
}

impl Debug for LooseFiles {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "LooseFiles({} folders)", self.0.len())
    }
}

#[cfg(test)]
#[test]
fn a_users_own_cases_and_imports_are_not_built_in() {
    let root = tempfile::tempdir().unwrap();
    for file in [
        "lists/a.toml",
        "lessons/heap/lesson.md",
        "library/go.md",
        "checkers/b.py",
        "checkers/__pycache__/b.pyc",
        "readings/c.toml",
        "problems/ours/cases/generated.toml",
        "problems/ours/cases/custom.toml",
        "problems/ours/reference/main.java",
        "problems/ours/reference/.main.java.swp",
        "problems/imported/problem.toml",
    ] {
        crate::disk::create(&root.path().join(file), "").unwrap();
    }
    let all = LooseFiles::of_checkout(root.path()).unwrap();
    let folders = [
        "checkers",
        "lessons/heap",
        "library",
        "lists",
        "problems/ours",
        "readings",
    ];
    assert_eq!(all.folders(), folders);
    assert_eq!(all.files("checkers"), ["b.py"]);
    assert_eq!(
        all.files("problems/ours"),
        [GENERATED, "reference/main.java"]
    );
}
