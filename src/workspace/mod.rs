//! The user's folder: its settings, its problems, its solutions and its history.

mod catalog;
pub mod discover;
pub mod history;
mod names;
pub mod namesakes;
pub mod progress;

use std::path::{Path, PathBuf};

pub use catalog::Catalog;
pub use names::split_name;

use crate::error::{Error, IoContext, Result};
use crate::problem::built_in::BUILT_IN;
use crate::problem::{Source, document};

const STATE_FOLDER: &str = ".floodmark";

pub const CONFIG_FILE: &str = "floodmark.toml";

/// `floodmark.toml`.
#[derive(Clone, Debug, Default)]
pub struct Config {
    /// What `start` writes by default.
    pub language: Option<String>,
    /// The program to use for a language, by the language's name.
    pub tools: Vec<(String, String)>,
    pub compile_seconds: Option<u64>,
    pub cache_mb: Option<u64>,
}

pub struct Workspace {
    pub root: PathBuf,
    pub config: Config,
    pub catalog: Catalog,
}

impl Workspace {
    /// `chosen`, else the nearest folder upward that looks like a workspace, else the current one.
    pub fn open(chosen: Option<&Path>) -> Result<Self> {
        let root = match chosen {
            Some(folder) if folder.is_dir() => std::path::absolute(folder).doing("find", folder)?,
            Some(folder) => {
                return Err(Error::new(
                    format!("the workspace {} is not a folder", folder.display()),
                    "check the path, or make it with `floodmark init`",
                ));
            }
            None => {
                let here = std::env::current_dir().doing("find", "the current folder")?;
                here.ancestors()
                    .find(|folder| {
                        folder.join("solutions").is_dir() || folder.join(CONFIG_FILE).is_file()
                    })
                    .unwrap_or(&here)
                    .to_owned()
            }
        };
        let file = root.join(CONFIG_FILE);
        let config = if file.exists() {
            read_config(&Source::read(&file)?)?
        } else {
            Config::default()
        };
        let former_names = namesakes::recorded(&root);
        Ok(Self {
            catalog: Catalog::new(root.join("problems"), BUILT_IN, former_names),
            config,
            root,
        })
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

    /// A path as seen from the workspace, with `/` on every platform.
    pub fn relative(&self, path: &Path) -> String {
        path.strip_prefix(&self.root)
            .unwrap_or(path)
            .to_string_lossy()
            .replace(std::path::MAIN_SEPARATOR, "/")
    }
}

fn read_config(source: &Source) -> Result<Config> {
    document::read(
        source,
        &[
            "version",
            "language",
            "compile_seconds",
            "cache_mb",
            "tools",
        ],
        |document, top| {
            Ok(Config {
                language: document.optional_string(top.get("language"))?,
                tools: document.string_map(top.get("tools"))?,
                compile_seconds: document.amount(top.get("compile_seconds"))?,
                cache_mb: document.amount(top.get("cache_mb"))?,
            })
        },
    )
}
