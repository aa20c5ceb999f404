//! A problem's files: the built-in ones, with the workspace's laid over them file by file.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::text;

type Embedded = &'static [(&'static str, &'static [u8])];

static BUILT_IN: &[(&str, Embedded)] = include!(concat!(env!("OUT_DIR"), "/problems.rs"));

pub fn built_in_names() -> impl Iterator<Item = &'static str> {
    BUILT_IN.iter().map(|(name, _)| *name)
}

/// A text file that has been read.
#[derive(Clone, Debug)]
pub struct Source {
    /// What messages call it.
    pub name: String,
    pub text: String,
    /// Where it is, unless it is embedded.
    pub path: Option<PathBuf>,
    /// Whether it is, to the letter, a file that floodmark ships.
    pub shipped: bool,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self {
            name: shown(path),
            text: text::read(path)?,
            path: std::path::absolute(path).ok(),
            shipped: false,
        })
    }

    pub fn stem(&self) -> &str {
        Path::new(&self.name)
            .file_stem()
            .and_then(|stem| stem.to_str())
            .unwrap_or_default()
    }
}

/// A path as seen from the current folder, where it lies below it.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path
        .strip_prefix(&here)
        .ok()
        .filter(|rest| !rest.as_os_str().is_empty());
    short.unwrap_or(path).display().to_string()
}

/// Hidden files, and the backups and swap files that editors leave.
pub fn is_clutter(name: &str) -> bool {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    name.starts_with(['.', '#', '~'])
        || name.ends_with('~')
        || [".bak", ".orig", ".tmp", "_flymake"]
            .iter()
            .any(|mark| stem.ends_with(mark))
}

#[derive(Clone, Debug)]
pub struct Folder {
    pub name: String,
    /// Its place in the workspace, which need not exist.
    pub path: PathBuf,
    embedded: Embedded,
}

impl Folder {
    pub fn new(problems: &Path, name: &str) -> Self {
        let embedded = BUILT_IN
            .iter()
            .find(|(known, _)| *known == name)
            .map_or(&[][..], |(_, files)| files);
        Self {
            name: name.to_owned(),
            path: problems.join(name),
            embedded,
        }
    }

    pub fn read(&self, file: &str) -> Result<Option<Source>> {
        let path = self.path.join(file);
        let embedded = self
            .embedded
            .iter()
            .find(|(name, _)| *name == file)
            .map(|(_, bytes)| *bytes);
        if path.exists() {
            let source = Source::read(&path)?;
            return Ok(Some(Source {
                shipped: embedded == Some(source.text.as_bytes()),
                ..source
            }));
        }
        let name = format!("problems/{}/{file}", self.name);
        embedded
            .map(|bytes| {
                Ok(Source {
                    text: text::decode(bytes.to_vec(), &name)?,
                    name,
                    path: None,
                    shipped: true,
                })
            })
            .transpose()
    }

    /// The files directly in a subfolder, as `subfolder/name`, sorted.
    pub fn list(&self, subfolder: &str) -> Vec<String> {
        let prefix = format!("{subfolder}/");
        let on_disk = std::fs::read_dir(self.path.join(subfolder))
            .into_iter()
            .flatten()
            .flatten();
        let mut names: BTreeSet<String> = on_disk
            .filter(|entry| entry.path().is_file())
            .filter_map(|entry| entry.file_name().into_string().ok())
            .filter(|name| !is_clutter(name))
            .map(|name| format!("{prefix}{name}"))
            .collect();
        names.extend(
            self.embedded
                .iter()
                .map(|(name, _)| (*name).to_owned())
                .filter(|name| name.starts_with(&prefix)),
        );
        names.into_iter().collect()
    }

    pub fn read_all(&self, subfolder: &str, wanted: impl Fn(&str) -> bool) -> Result<Vec<Source>> {
        self.list(subfolder)
            .iter()
            .filter(|file| wanted(file))
            .filter_map(|file| self.read(file).transpose())
            .collect()
    }
}
