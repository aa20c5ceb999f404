//! `start`, and the starter files that other commands write.

use std::path::{Path, PathBuf};

use super::{Notice, Session, targets};
use floodmark_languages::Driver;
use floodmark_languages::rust::editor;
use floodmark_model::disk;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::{Problem, Source};
use floodmark_model::text;
use floodmark_study::discover::files_under;
use floodmark_study::history::{Event, local_day, now, samples};
use floodmark_study::progress::Standing;

/// What kind of starter is wanted.
#[derive(Default)]
pub struct Style<'a> {
    pub lang: Option<&'a str>,
    /// Rust in LeetCode's form, not as a `Solver`.
    pub leetcode: bool,
}

pub struct Started {
    pub problem: Problem,
    pub path: PathBuf,
    /// False if the file was there already.
    pub created: bool,
}

impl Started {
    /// Whether there is other code beside it.
    pub fn has_siblings(&self) -> bool {
        let folder = self.path.parent().unwrap_or(&self.path);
        files_under(folder, targets::is_code).0.len() > 1
    }
}

impl Session {
    /// The language that is `chosen`, or else the usual one for `problem`.
    pub(super) fn language_for(
        &self,
        problem: &Problem,
        chosen: Option<&str>,
    ) -> Result<&'static dyn Driver> {
        let driver = self.language(chosen)?;
        if chosen.is_none() && !driver.takes(problem) {
            let mut drivers = floodmark_languages::DRIVERS.iter().copied();
            return Ok(drivers.find(|other| other.takes(problem)).unwrap_or(driver));
        }
        floodmark_languages::require_offered(driver, problem)?;
        Ok(driver)
    }
}

fn is_plain(c: char) -> bool {
    c.is_alphanumeric() || "-_.".contains(c)
}

/// A name for a new file or folder, which must not lead anywhere else.
pub fn plain_name<'a>(name: &'a str, flag: &str) -> Result<&'a str> {
    const MAX_BYTES: usize = 120;
    if (1..=MAX_BYTES).contains(&name.len())
        && !name.starts_with(['.', '-'])
        && name.chars().all(is_plain)
    {
        return Ok(name);
    }
    Err(Error::new(
        format!("`{name}` cannot be used as a name"),
        format!("give {flag} up to {MAX_BYTES} letters, digits, `-` and `_`"),
    ))
}

/// Lists the Rust solutions for rust-analyzer, with a notice if that fails and was `needed`.
pub(super) fn refresh_editor(session: &Session, needed: bool) {
    let workspace = &session.workspace;
    let is_rust = |file: &Path| file.extension().is_some_and(|ending| ending == "rs");
    let (files, _) = files_under(&workspace.solutions(), is_rust);
    if files.is_empty() {
        return;
    }
    let tools = session.tools();
    match tools.and_then(|tools| {
        editor::write_project(tools, &workspace.root, &workspace.state("editor"), &files)
    }) {
        Ok(false) if needed => session.notice(Notice::EditorProjectIsOwn),
        Err(error) if needed => session.notice(Notice::EditorNotSetUp(error)),
        _ => {}
    }
}

/// A starter, with the workspace's header.
pub(super) fn text(
    session: &Session,
    problem: &Problem,
    driver: &dyn Driver,
    style: &Style,
) -> Result<String> {
    let today = local_day(now()?);
    let header = session.workspace.config.header.as_ref();
    let header = header.map(|it| it.fill(problem, today)).unwrap_or_default();
    Ok(floodmark_languages::starter_file(
        driver,
        problem,
        style.leetcode,
        &header,
    ))
}

/// Writes a starter at `path`, unless a file is there.
pub(super) fn write(
    session: &Session,
    problem: Problem,
    driver: &dyn Driver,
    path: PathBuf,
    style: &Style,
) -> Result<Started> {
    let created = disk::create(&path, text(session, &problem, driver, style)?)?;
    refresh_editor(session, driver.facts().name == "rust");
    Ok(Started {
        problem,
        path,
        created,
    })
}

/// `stem`, `stem-2` and so on in `folder`: the first such file that holds none of the user's work.
pub(super) fn blank_path(
    problem: &Problem,
    driver: &dyn Driver,
    folder: &Path,
    stem: &str,
) -> PathBuf {
    let is_blank = |path: &Path| {
        let is_starter = |source| floodmark_languages::is_untouched(driver, problem, &source);
        !path.exists() || Source::read(path, &problem.folder.viewpoint).is_ok_and(is_starter)
    };
    let ending = driver.facts().extensions[0];
    let mut path = folder.join(format!("{stem}.{ending}"));
    for count in 2.. {
        if is_blank(&path) {
            break;
        }
        path = folder.join(format!("{stem}-{count}.{ending}"));
    }
    path
}

/// `wanted`, or it with `-2` and so on: the first that is not `taken`, and is free or holds `code` already.
pub(super) fn free_path(wanted: &Path, code: &str, taken: &[&Path]) -> PathBuf {
    let will_do = |path: &Path| {
        !taken.contains(&path) && (!path.exists() || text::read(path).is_ok_and(|old| old == code))
    };
    let stem = wanted.file_stem().unwrap_or_default().to_string_lossy();
    let ending = wanted.extension().unwrap_or_default().to_string_lossy();
    let mut path = wanted.to_owned();
    for count in 2.. {
        if will_do(&path) {
            break;
        }
        path.set_file_name(format!("{stem}-{count}.{ending}"));
    }
    path
}

/// Whether `file` exists, and is in the language that was asked for, if one was.
pub(super) fn suits(file: &Path, style: &Style) -> Result<bool> {
    let wanted = style.lang.map(floodmark_languages::named).transpose()?;
    let found = floodmark_languages::for_path(file).filter(|_| file.is_file());
    Ok(found.is_some_and(|it| wanted.is_none_or(|wanted| wanted.facts().name == it.facts().name)))
}

/// The user's own files under `solutions/`, each with its problem.
pub(super) fn own_files(session: &Session) -> Vec<(&str, PathBuf)> {
    let workspace = &session.workspace;
    let (files, _) = files_under(&workspace.solutions(), targets::is_code);
    let is_sample = |file: &PathBuf| text::read(file).is_ok_and(|code| samples::is_sample(&code));
    let own = files.into_iter().filter(|file| !is_sample(file));
    own.filter_map(|file| Some((workspace.problem_of(&file)?, file)))
        .collect()
}

/// Where a problem's starter goes, without its ending: under `name`, or else by the user's pattern.
pub(super) fn usual_stem(
    session: &Session,
    problem: &Problem,
    name: Option<&str>,
) -> Result<PathBuf> {
    let workspace = &session.workspace;
    let Some(pattern) = workspace
        .config
        .file_name
        .as_ref()
        .filter(|_| name.is_none())
    else {
        let name = plain_name(name.unwrap_or("solution"), "--name")?;
        return Ok(workspace.solutions().join(problem.name()).join(name));
    };
    let mut path = workspace.solutions();
    for part in pattern.fill(problem, local_day(now()?)).split(['/', '\\']) {
        let part =
            Vec::from_iter(part.split(|c| !is_plain(c)).filter(|it| !it.is_empty())).join("-");
        path.push(plain_name(
            &part,
            "each part of `file_name` in floodmark.toml",
        )?);
    }
    Ok(path)
}

/// Logs that work on a file begins, from which the time that it takes is counted.
pub(super) fn log_opening(session: &Session, started: &Started) {
    let event = if started.created {
        let solution = session.workspace.relative(&started.path);
        Event::Start { solution }
    } else {
        Event::Resume
    };
    if let Err(error) = session.record(started.problem.name(), event) {
        session.notice(Notice::NotLogged(error));
    }
}

fn begin(
    session: &Session,
    problem: Problem,
    name: Option<&str>,
    style: &Style,
) -> Result<Started> {
    let driver = session.language_for(&problem, style.lang)?;
    let ending = format!(".{}", driver.facts().extensions[0]);
    let name = name.map(|name| name.trim_end_matches(&ending));
    let mut path = usual_stem(session, &problem, name)?;
    path.as_mut_os_string().push(ending);
    write(session, problem, driver, path, style)
}

/// The file that was last tried on an unsolved problem, or else a starter.
pub(super) fn resume(
    session: &Session,
    problem: Problem,
    standing: &Standing,
    style: &Style,
) -> Result<Started> {
    let tried = standing.last_solution.as_ref();
    let started = match tried.map(|file| session.workspace.root.join(file)) {
        Some(path) if suits(&path, style)? => Started {
            problem,
            path,
            created: false,
        },
        _ => begin(session, problem, None, style)?,
    };
    log_opening(session, &started);
    Ok(started)
}

/// With no `name`, the file is named as the workspace's settings say.
pub fn start(session: &Session, query: &str, name: Option<&str>, style: &Style) -> Result<Started> {
    let started = begin(session, session.workspace.catalog.find(query)?, name, style)?;
    log_opening(session, &started);
    Ok(started)
}
