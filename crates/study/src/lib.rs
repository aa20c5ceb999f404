//! The user's folder: its settings, its problems, its solutions, its history and its plan.

mod catalog;
pub mod changes;
mod config;
pub mod discover;
mod git;
mod goal;
pub mod history;
pub mod interview;
mod lessons;
pub mod lists;
mod names;
pub mod namesakes;
pub mod planner;
pub mod progress;
pub mod roster;
mod template;

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

pub use catalog::Catalog;
pub use config::{CONFIG_FILE, Config};
pub use names::{slug_in_url, split_name};
pub use template::Template;

use floodmark_model::advice::quoted;
use floodmark_model::catalogue::Catalogue;
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::Source;
use floodmark_model::problem::built_in::BuiltIn;
use floodmark_model::viewpoint::Viewpoint;

const STATE_FOLDER: &str = ".floodmark";

fn is_workspace(folder: &Path) -> bool {
    folder.join("solutions").is_dir() || folder.join(CONFIG_FILE).is_file()
}

/// The nearest folder upward from `folder` that looks like a workspace, or else `folder` itself.
pub fn nearest_root(folder: &Path) -> &Path {
    let nearest = folder.ancestors().find(|folder| is_workspace(folder));
    nearest.unwrap_or(folder)
}

pub struct Workspace {
    pub root: PathBuf,
    pub config: Config,
    pub catalog: Catalog,
    /// The files that floodmark ships.
    pub shipped: Arc<dyn Catalogue>,
    pub viewpoint: Viewpoint,
}

impl Workspace {
    /// `root` is a whole path.
    pub fn open(root: &Path, shipped: Arc<dyn Catalogue>, viewpoint: Viewpoint) -> Result<Self> {
        if !root.is_dir() {
            let folder = viewpoint.show(root);
            return Err(Error::new(
                format!("the workspace {folder} is not a folder"),
                format!(
                    "check the path, or make it with {}",
                    quoted(&["init", &folder])
                ),
            ));
        }
        let (built_ins, former_names) = (BuiltIn::all(&shipped), namesakes::recorded(root));
        Ok(Self {
            catalog: Catalog::new(
                root.join("problems"),
                built_ins,
                former_names,
                viewpoint.clone(),
            ),
            config: Config::read(root, &viewpoint)?,
            root: root.to_owned(),
            shipped,
            viewpoint,
        })
    }

    /// Opens the workspace again, with its settings and its problems as they are now.
    pub fn reopened(&self) -> Result<Self> {
        Self::open(&self.root, self.shipped.clone(), self.viewpoint.clone())
    }

    /// A workspace in `root` over the checkout's catalogue.
    #[cfg(test)]
    fn for_test(root: &Path) -> Self {
        let shipped =
            floodmark_model::catalogue::LooseFiles::of_checkout("../..".as_ref()).unwrap();
        Self::open(root, Arc::new(shipped), Viewpoint::default()).unwrap()
    }

    /// How a message names `path`.
    pub fn shown(&self, path: &Path) -> String {
        self.viewpoint.show(path)
    }

    pub fn read(&self, path: &Path) -> Result<Source> {
        Source::read(path, &self.viewpoint)
    }

    /// False for a folder that is used only for want of a workspace.
    pub fn is_made(&self) -> bool {
        is_workspace(&self.root)
    }

    pub fn solutions(&self) -> PathBuf {
        self.root.join("solutions")
    }

    /// A file of floodmark's own within the workspace.
    pub fn state(&self, name: &str) -> PathBuf {
        self.root.join(STATE_FOLDER).join(name)
    }

    /// A problem's journal, which may have been begun under another of its names.
    pub fn note_path(&self, problem: &str) -> PathBuf {
        let path = |name: &str| self.root.join("notes").join(format!("{name}.md"));
        let names = [problem]
            .into_iter()
            .chain(self.catalog.other_names(problem));
        let begun = names.map(path).find(|path| path.exists());
        begun.unwrap_or_else(|| path(problem))
    }

    /// A file's name in JSON and the history: from the workspace, if it is inside it.
    pub fn name_of(&self, source: &Source) -> String {
        let Some(path) = &source.path else {
            return source.name.clone();
        };
        let goes_up = path.components().any(|part| part == Component::ParentDir);
        if path.starts_with(&self.root) && !goes_up {
            return self.relative(path);
        }
        // It may still be inside, by way of `..` or a link.
        let real = |path: &Path| std::fs::canonicalize(path).ok();
        let inside = || Some(real(path)?.strip_prefix(real(&self.root)?).ok()?.to_owned());
        inside().map_or_else(|| source.name.clone(), |path| self.relative(&path))
    }

    /// A path as seen from the workspace, with `/` on every platform.
    pub fn relative(&self, path: &Path) -> String {
        path.strip_prefix(&self.root)
            .unwrap_or(path)
            .to_string_lossy()
            .replace(std::path::MAIN_SEPARATOR, "/")
    }
}
