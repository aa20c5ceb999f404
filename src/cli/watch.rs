//! `watch`. Each run is another floodmark process, so that one can be cancelled at any moment and leave nothing behind.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::Result;
use colored::Colorize;
use notify::event::{AccessKind, AccessMode};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::args::Targets;
use super::{Context, Status, output, targets};
use crate::error::{Error, IoContext};
use crate::problem::{is_clutter, shown};
use crate::process::platform::{self, Keys};
use crate::text::one_line;
use crate::workspace::Workspace;
use crate::workspace::discover::files_under;

const KEYS: &str = "r rerun   s statement   h hint   t stress   b bench   q quit";

/// One save is several events; they are gathered until this long passes without one.
const SETTLE: Duration = Duration::from_millis(40);

#[derive(Clone, PartialEq)]
struct Subject {
    problem: String,
    file: PathBuf,
}

/// A running command. Its input is a pipe, whose end tells it that the watch is gone.
struct Run {
    child: Child,
    /// What it judges, to be judged again if it is cut short.
    judging: Option<Subject>,
}

impl Drop for Run {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            platform::stop_gently(&mut self.child);
            let _ = self.child.wait();
        }
    }
}

struct Watch<'a> {
    workspace: &'a Workspace,
    problem: Option<String>,
    /// The files that were named, which alone are then judged.
    named: Vec<Subject>,
    current: Option<Subject>,
    /// The last is judged first.
    waiting: Vec<Subject>,
    run: Option<Run>,
    watcher: RecommendedWatcher,
    watched: BTreeSet<PathBuf>,
}

fn watch_error(cause: notify::Error) -> Error {
    Error::new(
        format!("cannot watch for changes: {cause}"),
        "close other watchers, or raise the system's limit on them",
    )
}

impl Watch<'_> {
    /// Watches folders, not files, since editors save by replacing a file. Returns the folders that are new.
    fn watch_folders(&mut self) -> Result<Vec<PathBuf>> {
        let shallow = self
            .named
            .iter()
            .filter_map(|subject| subject.file.parent())
            .chain([self.workspace.root.as_path()])
            .map(|folder| (folder.to_owned(), RecursiveMode::NonRecursive));
        let deep = [
            self.workspace.solutions(),
            self.workspace.catalog.root.clone(),
        ]
        .map(|folder| (folder, RecursiveMode::Recursive));
        self.watched.retain(|folder| folder.is_dir());
        let mut fresh = Vec::new();
        for (folder, mode) in deep
            .into_iter()
            .chain(shallow)
            .filter(|(folder, _)| folder.is_dir())
        {
            if self.watched.insert(folder.clone()) {
                self.watcher.watch(&folder, mode).map_err(watch_error)?;
                fresh.push(folder);
            }
        }
        Ok(fresh)
    }

    fn subject_of(&self, workspace: &Workspace, file: &Path) -> Option<Subject> {
        if !self.named.is_empty() {
            return self
                .named
                .iter()
                .find(|subject| subject.file == file)
                .cloned();
        }
        let problem = workspace
            .problem_of(file)
            .filter(|name| self.problem.as_deref().is_none_or(|wanted| wanted == *name))?;
        file.starts_with(workspace.solutions()).then(|| Subject {
            problem: problem.to_owned(),
            file: file.to_owned(),
        })
    }

    /// What must be judged now that `path` has changed.
    fn affected(&self, workspace: &Workspace, path: &Path) -> Vec<Subject> {
        if path
            .file_name()
            .is_some_and(|name| is_clutter(&name.to_string_lossy()))
        {
            return Vec::new();
        }
        let known = || {
            if self.named.is_empty() {
                Vec::from_iter(self.current.clone())
            } else {
                self.named.clone()
            }
        };
        if let Ok(inside) = path.strip_prefix(&workspace.catalog.root) {
            let is_its = |subject: &Subject| {
                inside
                    .iter()
                    .next()
                    .is_none_or(|folder| *folder == *subject.problem)
            };
            let in_use: Vec<Subject> = known().into_iter().filter(is_its).collect();
            return if in_use.is_empty() {
                Vec::from_iter(self.newest(workspace, is_its))
            } else {
                in_use
            };
        }
        // Files may be in a new folder before it is watched.
        if path.is_dir() && path.starts_with(workspace.solutions()) {
            return files_under(path, targets::is_code)
                .0
                .iter()
                .filter_map(|file| self.subject_of(workspace, file))
                .collect();
        }
        let users: Vec<Subject> = known()
            .into_iter()
            .filter(|subject| targets::is_helper(path, std::slice::from_ref(&subject.file)))
            .collect();
        if users.is_empty() && path.is_file() && targets::is_code(path) {
            Vec::from_iter(self.subject_of(workspace, path))
        } else {
            users
        }
    }

    /// The solution that was saved last.
    fn newest(&self, workspace: &Workspace, wanted: impl Fn(&Subject) -> bool) -> Option<Subject> {
        let files = files_under(&workspace.solutions(), targets::is_code).0;
        files
            .iter()
            .filter_map(|file| self.subject_of(workspace, file))
            .filter(wanted)
            .max_by_key(|subject| {
                subject
                    .file
                    .metadata()
                    .and_then(|meta| meta.modified())
                    .ok()
            })
    }

    /// Cancels the run, keeping its file in the queue, so that no save is dropped.
    fn cancel(&mut self) {
        if let Some(subject) = self
            .run
            .take()
            .and_then(|mut run| run.judging.take())
            .filter(|subject| !self.waiting.contains(subject))
        {
            self.waiting.insert(0, subject);
        }
    }

    fn enqueue(&mut self, subjects: Vec<Subject>) -> Result<()> {
        if subjects.is_empty() {
            return Ok(());
        }
        self.cancel();
        self.waiting.retain(|subject| !subjects.contains(subject));
        self.waiting.extend(subjects);
        output::print(if std::io::stdout().is_terminal() {
            "\x1b[H\x1b[2J"
        } else {
            "\n"
        })
    }

    fn launch(
        &mut self,
        words: &[&str],
        file: Option<&Path>,
        judging: Option<Subject>,
    ) -> Result<()> {
        let program = std::env::current_exe().doing("find", "floodmark itself")?;
        let colour = if colored::control::SHOULD_COLORIZE.should_colorize() {
            "--color=always"
        } else {
            "--color=never"
        };
        let mut command = Command::new(&program);
        command
            .args(words)
            .args(file.map(OsString::from))
            .arg(colour)
            .arg("--workspace")
            .arg(&self.workspace.root)
            .env(super::PARENT_VARIABLE, "1");
        self.run = Some(Run {
            child: command
                .stdin(Stdio::piped())
                .spawn()
                .doing("run", &program)?,
            judging,
        });
        Ok(())
    }

    fn press(&mut self, key: char) -> Result<()> {
        let Some(problem) = self
            .current
            .as_ref()
            .map(|subject| subject.problem.clone())
            .or(self.problem.clone())
        else {
            return Ok(());
        };
        let file = self.current.as_ref().map(|subject| subject.file.clone());
        let (words, file) = match (key, file) {
            ('r' | '\n', _) => return self.enqueue(Vec::from_iter(self.current.clone())),
            ('s', _) => (vec!["show", &problem], None),
            ('h', _) => (vec!["show", &problem, "--hint"], None),
            ('t', file @ Some(_)) => (vec!["stress", &problem], file),
            ('b', file @ Some(_)) => (vec!["bench", &problem], file),
            _ => return Ok(()),
        };
        self.cancel();
        output::print("\n")?;
        self.launch(&words, file.as_deref(), None)
    }

    fn prompt(&self, has_keys: bool) -> Result<()> {
        let what = self.current.as_ref().map_or_else(
            || shown(&self.workspace.solutions()),
            |subject| shown(&subject.file),
        );
        output::print(&format!(
            "\n{}\n",
            format!(
                "watching {}\n{}",
                one_line(&what),
                if has_keys { KEYS } else { "Ctrl-C quits" }
            )
            .dimmed()
        ))
    }
}

/// The paths that have been written to, once the first has come within `wait` and they have settled.
fn changes(events: &Receiver<notify::Result<notify::Event>>, wait: Duration) -> BTreeSet<PathBuf> {
    let mut paths = BTreeSet::new();
    while let Ok(event) = events.recv_timeout(if paths.is_empty() { wait } else { SETTLE }) {
        let is_write = |kind: &EventKind| !matches!(kind, EventKind::Access(access) if *access != AccessKind::Close(AccessMode::Write));
        paths.extend(
            event
                .into_iter()
                .filter(|event| is_write(&event.kind))
                .flat_map(|event| event.paths),
        );
    }
    paths
}

pub fn watch(context: &Context, args: &Targets) -> Result<Status> {
    let (workspace, found) = (&context.workspace, targets::resolve(context, args)?);
    let subjects = found.groups.iter().flat_map(|group| {
        group.sources.iter().filter_map(|source| {
            Some(Subject {
                problem: group.problem.name().to_owned(),
                file: source.path.clone()?,
            })
        })
    });
    let named: Vec<Subject> = subjects.filter(|_| found.explicit).collect();
    let (sender, events) = mpsc::channel();
    let watcher = notify::recommended_watcher(sender).map_err(watch_error)?;
    let problem = found.problem.map(|problem| problem.name().to_owned());
    let mut watch = Watch {
        workspace,
        problem,
        waiting: named.clone(),
        named,
        current: None,
        run: None,
        watcher,
        watched: BTreeSet::new(),
    };
    watch.watch_folders()?;
    if watch.waiting.is_empty() {
        watch.waiting.extend(watch.newest(workspace, |_| true));
    }
    let mut keys = Keys::open();
    if watch.waiting.is_empty() {
        watch.prompt(keys.is_some())?;
    }
    loop {
        match keys
            .as_mut()
            .and_then(|keys| keys.next(Duration::from_millis(15)))
        {
            Some('q') => return Ok(Status::Fine),
            Some(key) => watch.press(key)?,
            None => {}
        }
        let mut paths = changes(
            &events,
            Duration::from_millis(if keys.is_some() { 0 } else { 15 }),
        );
        if !paths.is_empty() {
            paths.extend(watch.watch_folders()?);
            // Opened again, as a problem may have been added since.
            let reopened = Workspace::open(Some(&workspace.root));
            let mut subjects: Vec<Subject> = Vec::new();
            for subject in paths
                .iter()
                .flat_map(|path| watch.affected(reopened.as_ref().unwrap_or(workspace), path))
            {
                subjects.extend((!subjects.contains(&subject)).then_some(subject));
            }
            watch.enqueue(subjects)?;
        }
        if watch
            .run
            .take_if(|run| !matches!(run.child.try_wait(), Ok(None)))
            .is_some()
            && watch.waiting.is_empty()
        {
            watch.prompt(keys.is_some())?;
        }
        if watch.run.is_none()
            && let Some(subject) = watch.waiting.pop()
        {
            watch.current = Some(subject.clone());
            watch.launch(
                &["test", &subject.problem],
                Some(&subject.file),
                Some(subject.clone()),
            )?;
        }
    }
}
