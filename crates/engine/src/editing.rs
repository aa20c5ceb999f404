//! Reading and saving the files that a front end's own editor has open.
//!
//! The names come from outside, so each is checked to be a solution or a journal of this workspace.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use super::starter::{self, Started};
use super::{Session, targets};
use floodmark_model::error::{Error, IoContext, Result};
use floodmark_model::{CONFIG_FILE, disk, text};
use floodmark_study::history;

fn is_journal(path: &Path) -> bool {
    path.starts_with("notes") && path.extension().is_some_and(|ending| ending == "md")
}

/// The whole path of `file`, which must be code under `solutions/` or a journal under `notes/`.
pub fn path_of(session: &Session, file: &str) -> Result<PathBuf> {
    let (root, relative) = (&session.workspace.root, Path::new(file));
    let refusal = |why: &str| {
        Error::new(
            format!("{} {why}", text::one_line(&text::clip(file, 200))),
            "only code under solutions/ and journals under notes/ can be edited here",
        )
    };
    let is_plain = |part| matches!(part, Component::Normal(_));
    let is_solution = relative.starts_with("solutions") && targets::is_code(relative);
    if !relative.components().all(is_plain) || !(is_solution || is_journal(relative)) {
        return Err(refusal("is not a solution or a journal of this workspace"));
    }
    let path = root.join(relative);
    let nearest = path.ancestors().find(|it| it.symlink_metadata().is_ok());
    let real = nearest.and_then(|it| std::fs::canonicalize(it).ok());
    let real_root = std::fs::canonicalize(root).doing("find", root)?;
    if !real.is_some_and(|it| it.starts_with(real_root)) {
        return Err(refusal("leads out of the workspace, through a link"));
    }
    Ok(path)
}

fn read_path(path: &Path) -> Result<Option<String>> {
    path.exists().then(|| text::read(path)).transpose()
}

/// Nothing if there is no such file.
pub fn read(session: &Session, file: &str) -> Result<Option<String>> {
    read_path(&path_of(session, file)?)
}

pub struct Edit<'a> {
    pub file: &'a str,
    pub text: &'a str,
    /// The text that the editor last knew the file to have. Nothing if it knew of no file.
    pub base: Option<&'a str>,
    /// The problem that this edit begins a sitting on. Later edits of the sitting name none.
    pub begins: Option<&'a str>,
}

/// Saves an edit. If someone else has changed the file, it writes nothing and returns their text.
pub fn save(session: &Session, edit: &Edit) -> Result<Option<String>> {
    let path = path_of(session, edit.file)?;
    // What could not be read back is not written.
    text::decode(edit.text.into(), edit.file)?;
    let lock = match is_journal(Path::new(edit.file)) {
        true => "notes.lock",
        false => "edits.lock",
    };
    let _sole_use = disk::lock(&session.workspace.state(lock))?;
    let present = read_path(&path)?;
    match present.as_deref() {
        Some(same) if same == edit.text => {}
        Some(known) if Some(known) == edit.base => disk::replace_text(&path, edit.text)?,
        Some(_) => return Ok(present),
        None if disk::create(&path, edit.text)? => session.workspace.prepare_for_git()?,
        None => return read_path(&path),
    }
    if let Some(query) = edit.begins {
        log_sitting(session, query, path, edit.base.is_none())?;
    }
    Ok(None)
}

fn log_sitting(session: &Session, query: &str, path: PathBuf, created: bool) -> Result<()> {
    let problem = session.workspace.catalog.find(query)?;
    let progress = session.progress()?;
    let standing = progress.standing(problem.name());
    let is_in_hand = progress.current.as_deref() == Some(problem.name());
    // Tidying a solution that has passed is no new turn at the problem.
    let is_done = standing.solved && standing.open_review().is_none();
    if created {
        starter::refresh_editor(session, false);
    }
    if (created || !is_in_hand && !is_done) && !session.is_in_interview(problem.name()) {
        let started = Started {
            problem,
            path,
            created,
        };
        starter::log_opening(session, &started);
    }
    Ok(())
}

/// Writes `text` to a new file beside `file`, and returns that file's name.
pub fn keep_beside(session: &Session, file: &str, text: &str) -> Result<String> {
    let path = path_of(session, file)?;
    let free = starter::free_path(&path, text, &[&path]);
    disk::create(&free, text)?;
    // Where no file is named, the one that was saved last is meant, and that must stay `file`.
    if let Some(saved) = targets::last_saved(&path) {
        let copy = std::fs::File::options().write(true).open(&free);
        copy.and_then(|copy| copy.set_modified(saved - Duration::from_secs(2)))
            .doing("write", &free)?;
    }
    Ok(session.workspace.relative(&free))
}

/// A number that changes with the history, the settings, the problems, the interview and the day.
pub fn stamp(session: &Session) -> Result<u64> {
    let workspace = &session.workspace;
    let state = std::fs::read_dir(workspace.state("")).into_iter().flatten();
    let mut paths = Vec::from_iter(state.flatten().map(|entry| entry.path()));
    paths.retain(|path| {
        path.extension()
            .is_some_and(|it| it == "jsonl" || it == "json")
    });
    paths.sort();
    paths.extend([
        workspace.root.join(CONFIG_FILE),
        workspace.catalog.root.clone(),
    ]);

    let mut hasher = DefaultHasher::new();
    history::local_day(history::now()?).hash(&mut hasher);
    for path in paths {
        let facts = path
            .metadata()
            .ok()
            .map(|it| (it.len(), it.modified().ok()));
        (path, facts).hash(&mut hasher);
    }
    Ok(hasher.finish())
}
