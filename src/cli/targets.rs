//! Turns `[PROBLEM] [FILE...]` into problems and the files to judge on them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::args::{OneCase, Targets};
use super::{Context, output};
use crate::error::Error;
use crate::judge::batch::{Group, Selection};
use crate::language;
use crate::problem::{Problem, Source, shown};
use crate::workspace::discover::files_under;

#[derive(Default)]
pub struct Found {
    /// The problem that was named, if one was.
    pub problem: Option<Arc<Problem>>,
    /// Whether files were named, and not discovered.
    pub explicit: bool,
    pub groups: Vec<Group>,
    /// Problems and files that did not load.
    pub errors: Vec<Error>,
}

pub fn is_code(path: &Path) -> bool {
    language::for_path(path).is_some()
}

/// Whether `file` is not a solution but a part of one: a file beside or above it names it as a module.
pub fn is_helper(file: &Path, neighbours: &[PathBuf]) -> bool {
    let Some(driver) = language::for_path(file) else {
        return false;
    };
    let near = |other: &&PathBuf| *other != file && other.extension() == file.extension();
    let mentions = driver.mentions(file);
    !mentions.is_empty()
        && neighbours
            .iter()
            .filter(near)
            .filter_map(|other| crate::text::read(other).ok())
            .any(|text| mentions.iter().any(|mention| text.contains(mention)))
}

/// Whether a file that may be a helper holds a solution of its own. Only those that do not are worth asking [`is_helper`] about.
fn seems_solution(text: &str) -> bool {
    text.contains("Solution") || text.contains("Solver")
}

fn code_under(folder: &Path) -> Vec<PathBuf> {
    let (files, unreadable) = files_under(folder, is_code);
    unreadable.iter().for_each(|why| output::warn(why));
    files
}

fn unknown_problem(file: &Path) -> Error {
    let help = format!(
        "name the problem (`floodmark test PROBLEM {}`), or keep the file in a folder named after it, such as solutions/0909-snakes-and-ladders/",
        shown(file)
    );
    Error::new(
        format!("cannot tell which problem {} is for", shown(file)),
        help,
    )
}

pub fn resolve(context: &Context, targets: &Targets) -> Result<Found> {
    let workspace = &context.workspace;
    let mut found = Found::default();
    let mut paths = &targets.words[..];
    if let Some(first) = paths.first().filter(|first| !is_code(first)) {
        match workspace.catalog.resolve(&first.to_string_lossy()) {
            Ok(name)
                if !first.is_dir()
                    || first.components().count() == 1 && first != Path::new("solutions")
                    || first.starts_with("problems") =>
            {
                (found.problem, paths) =
                    (Some(Arc::new(workspace.catalog.load(name)?)), &paths[1..]);
            }
            Err(error) if !first.exists() => return Err(error.into()),
            _ => {}
        }
    }
    found.explicit = !paths.is_empty();
    let named = found.problem.as_ref().map(|problem| problem.name());
    let mut files: BTreeMap<&str, Vec<Arc<Source>>> = BTreeMap::new();
    for path in if found.explicit {
        paths.to_vec()
    } else {
        vec![workspace.solutions()]
    } {
        if found.explicit && !path.is_dir() {
            let source = Source::read(&path)?;
            language::for_source(&source)?;
            files
                .entry(
                    named
                        .or_else(|| workspace.problem_of(&path))
                        .ok_or_else(|| unknown_problem(&path))?,
                )
                .or_default()
                .push(Arc::new(source));
            continue;
        }
        let all = code_under(&path);
        for file in &all {
            let problem = named
                .filter(|_| found.explicit)
                .or_else(|| workspace.problem_of(file));
            if named.is_some() && problem.is_some() && problem != named {
                continue;
            }
            match (Source::read(file), problem) {
                (Ok(source), _) if !seems_solution(&source.text) && is_helper(file, &all) => {}
                (_, None) => output::warn(&unknown_problem(file).to_string()),
                (Ok(source), Some(problem)) => {
                    files.entry(problem).or_default().push(Arc::new(source))
                }
                (Err(error), _) => found.errors.push(error),
            }
        }
    }
    for (name, sources) in files {
        match found
            .problem
            .clone()
            .map_or_else(|| workspace.catalog.load(name).map(Arc::new), Ok)
        {
            Ok(problem) => found.groups.push(Group { problem, sources }),
            Err(error) => found.errors.push(error),
        }
    }
    Ok(found)
}

impl Found {
    pub fn nothing_error(&self, context: &Context) -> Error {
        let (what, handle) = self
            .problem
            .as_ref()
            .map_or((String::new(), "PROBLEM".to_owned()), |problem| {
                (format!(" for {}", problem.name()), problem.handle())
            });
        Error::new(
            format!(
                "no solutions{what} were found in {}",
                shown(&context.workspace.solutions())
            ),
            format!(
                "write one with `floodmark start {handle}`, or name a file: `floodmark test {handle} FILE`"
            ),
        )
    }

    /// The one problem that a command needs, and its files, of which there may be none.
    pub fn one_problem(mut self) -> Result<Group> {
        if let Some(error) = self.errors.pop() {
            return Err(error.into());
        }
        match (self.groups.pop(), self.problem) {
            (Some(group), _) if self.groups.is_empty() => Ok(group),
            (None, Some(problem)) => Ok(Group {
                problem,
                sources: Vec::new(),
            }),
            _ => Err(Error::new(
                "this command works on one problem",
                "name it; `floodmark list` shows them all",
            )
            .into()),
        }
    }
}

/// The one problem and the one file that a command needs.
pub fn one_file(context: &Context, targets: &Targets) -> Result<(Arc<Problem>, Arc<Source>)> {
    let Group { problem, sources } = resolve(context, targets)?.one_problem()?;
    match &sources[..] {
        [source] => Ok((problem, source.clone())),
        [] => Err(Found {
            problem: Some(problem),
            ..Found::default()
        }
        .nothing_error(context)
        .into()),
        _ => Err(Error::new(
            "this command works on one file",
            format!(
                "name one of: {}",
                sources
                    .iter()
                    .map(|source| source.name.as_str())
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
        )
        .into()),
    }
}

impl OneCase {
    /// The case or the input that was given, or else `otherwise`.
    pub fn selection(&self, otherwise: Selection) -> Selection {
        self.case
            .clone()
            .map(Selection::Named)
            .or(self.input.clone().map(Selection::Input))
            .unwrap_or(otherwise)
    }
}
