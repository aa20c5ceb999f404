//! Finds solution files, and tells which problem each is for.

use std::io::Read;
use std::path::{Path, PathBuf};

use heck::ToKebabCase;
use walkdir::WalkDir;

use super::Workspace;
use super::names::{slug_in_url, split_name};
use floodmark_model::problem::is_clutter;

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
    let head = floodmark_model::text::decode_lossy(&head);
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

/// What a file's path and header say about its problem.
#[derive(Debug, PartialEq)]
pub enum Belonging<'w> {
    Problem(&'w str),
    /// A problem that the workspace lacks, by the number or address that would import it.
    Lacking(String),
    Unknown,
}

/// What `problem import` takes for a number or a slug.
pub fn import_address(key: &str) -> String {
    match key.parse::<u64>() {
        Ok(number) => number.to_string(),
        Err(_) => format!("https://leetcode.com/problems/{key}/"),
    }
}

fn is_number(name: &str) -> bool {
    name.parse::<u64>().is_ok()
}

impl Workspace {
    /// The names of a file's folders from the nearest outward, and then its own, in kebab case.
    fn names_along(&self, file: &Path) -> Vec<String> {
        /// Further out than this, a folder outside the workspace is not about one problem.
        const OUTSIDE_DEPTH: usize = 3;
        let (path, depth) = match file.strip_prefix(&self.root) {
            Ok(inside) => (inside, usize::MAX),
            Err(_) => (file, OUTSIDE_DEPTH),
        };
        let folders = path.parent().into_iter().flat_map(|it| it.iter().rev());
        let names = folders.take(depth).chain(file.file_stem());
        names
            .map(|it| it.to_string_lossy().to_kebab_case())
            .collect()
    }

    /// Whether the `words` after a problem's number are the user's label, as in `p0909_mine.rs`, and
    /// not another problem's slug, as in `0994-prison-cells-after-n-days/`, whose number is LeetCode's internal one.
    fn is_label(&self, words: &str, problem: &str, file: &Path) -> bool {
        let Ok(problem) = self.catalog.load(problem) else {
            return true;
        };
        let known = format!("{} {}", problem.name(), problem.title).to_kebab_case();
        let is_known = |word: &str| known.split('-').any(|it| it == word);
        if words.is_empty() || words.split('-').all(is_known) {
            return true;
        }
        let letters = |text: &str| text.to_lowercase().replace('_', "");
        let code = letters(&floodmark_model::text::read(file).unwrap_or_default());
        let interface = &problem.interface;
        let wanted = match problem.signature().is_class() {
            true => &interface.owner,
            false => &interface.entry().name,
        };
        // A `Solver` has the same method for every problem, so its code names none.
        code.trim().is_empty() || code.contains(&letters(wanted)) || code.contains("solver")
    }

    /// Surer signs are tried first: a slug in the path, then the header, then a number in the path.
    pub fn belonging_of(&self, file: &Path) -> Belonging<'_> {
        let file = self.viewpoint.resolve(file);
        let (catalog, names) = (&self.catalog, self.names_along(&file));
        let worded = || names.iter().filter(|name| !is_number(name));
        let by_slug = |name: &String| {
            let words = numbered(name).map(|(_, words)| words);
            let after_number = || catalog.exactly(words.filter(|it| !it.is_empty())?);
            catalog.in_folder_names(name).or_else(after_number)
        };
        if let Some(found) = worded().find_map(by_slug) {
            return Belonging::Problem(found);
        }
        let header = in_header(&file);
        if let Some(found) = header.as_ref().and_then(|key| catalog.exactly(key)) {
            return Belonging::Problem(found);
        }
        if let Some(number) = header.as_ref().filter(|key| is_number(key)) {
            return Belonging::Lacking(import_address(number));
        }
        // A name such as `3000-other` outranks a bare number elsewhere in the path.
        let mut numbers = Vec::from_iter(names.iter().filter_map(|name| numbered(name)));
        if numbers.iter().any(|(_, words)| !words.is_empty()) {
            numbers.retain(|(_, words)| !words.is_empty());
        }
        let by_number = |&(number, words): &(u64, &str)| {
            let found = catalog.exactly(&number.to_string())?;
            let slug = header.as_deref().filter(|_| words.is_empty());
            self.is_label(slug.unwrap_or(words), found, &file)
                .then_some(found)
        };
        let by_title = || worded().find_map(|name| catalog.exactly(name));
        if let Some(found) = numbers.iter().find_map(by_number).or_else(by_title) {
            return Belonging::Problem(found);
        }
        let in_path = numbers.first().map(|&(number, words)| match words {
            "" => number.to_string(),
            slug => slug.to_owned(),
        });
        let key = header.or(in_path);
        key.map_or(Belonging::Unknown, |key| {
            Belonging::Lacking(import_address(&key))
        })
    }

    /// The problem that a file's path or header names, if the workspace has it.
    pub fn problem_of(&self, file: &Path) -> Option<&str> {
        match self.belonging_of(file) {
            Belonging::Problem(name) => Some(name),
            Belonging::Lacking(_) | Belonging::Unknown => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slug_overrules_a_number_and_a_label_does_not() {
        let folder = tempfile::tempdir().unwrap();
        let workspace = Workspace::for_test(folder.path());
        let snakes = || Belonging::Problem("0909-snakes-and-ladders");
        let lacking = |key| Belonging::Lacking(import_address(key));
        let cells = "def prisonAfterNDays(self, cells, n):";
        let url = format!("# https://leetcode.com/problems/prison-cells-after-n-days/\n{cells}");
        for (name, code, expected) in [
            (
                "0994-prison-cells-after-n-days/solution.py",
                cells,
                lacking("prison-cells-after-n-days"),
            ),
            (
                "994.prison-cells-after-n-days.py",
                cells,
                lacking("prison-cells-after-n-days"),
            ),
            ("994/cells.py", &url, lacking("prison-cells-after-n-days")),
            ("3999/a.py", cells, lacking("3999")),
            ("0945-snakes-and-ladders/a.py", "", snakes()),
            ("0001-snakes-and-ladders/a.py", "", snakes()),
            ("0909-snakes/a.py", "def misspelt():", snakes()),
            ("p0909_mine.rs", "fn snakes_and_ladders()", snakes()),
            ("p0909_other.rs", "impl Solver for Mine", snakes()),
            ("909/a.py", "def misspelt():", snakes()),
            (
                "0200-binary-tree-level-order-traversal/a.py",
                "",
                Belonging::Problem("0102-level-order-traversal"),
            ),
            ("misc/a.py", cells, Belonging::Unknown),
        ] {
            let file = folder.path().join(name);
            floodmark_model::disk::create(&file, code).unwrap();
            assert_eq!(workspace.belonging_of(&file), expected, "{name}");
        }
    }
}
