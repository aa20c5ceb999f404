//! A problem's files: a user's own, or the built-in ones with the workspace's laid over them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::built_in::BuiltIn;
use crate::error::Result;
use crate::text;
use crate::viewpoint::Viewpoint;

pub const MANIFEST: &str = "problem.toml";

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
    pub fn read(path: &Path, viewpoint: &Viewpoint) -> Result<Self> {
        Ok(Self {
            name: viewpoint.show(path),
            text: text::read(path)?,
            path: Some(viewpoint.resolve(path)),
            shipped: false,
        })
    }

    pub fn file_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    pub fn stem(&self) -> &str {
        Path::new(&self.name)
            .file_stem()
            .and_then(|stem| stem.to_str())
            .unwrap_or_default()
    }
}

/// `0909-snakes` is 909 and `snakes`.
pub fn split_name(name: &str) -> (Option<u64>, &str) {
    let (head, rest) = name.split_once('-').unwrap_or((name, ""));
    match head.parse() {
        Ok(number) => (Some(number), rest),
        Err(_) => (None, name),
    }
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

/// The files in `reference/` that a `problem.toml` relies on.
#[derive(Default, Deserialize)]
struct NamedReferences {
    reference: Option<String>,
    oracle: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Folder {
    pub name: String,
    /// Its place in the workspace, which need not exist.
    pub path: PathBuf,
    /// The problem that the workspace's files lie over.
    built_in: Option<BuiltIn>,
    pub viewpoint: Viewpoint,
}

impl Folder {
    /// The folder `name` of `problems`, with no built-in problem beneath it.
    pub fn own(problems: &Path, name: &str) -> Self {
        Self::among(&[], problems, name, &Viewpoint::default())
    }

    /// A built-in problem, with nothing of a user's over it.
    pub fn shipped(built_in: BuiltIn) -> Self {
        Self {
            name: built_in.name.clone(),
            path: PathBuf::new(),
            built_in: Some(built_in),
            viewpoint: Viewpoint::default(),
        }
    }

    /// A folder that is a whole problem stands alone, since its owner may have made it before a
    /// problem of that name was built in. Any other folder extends the built-in one, file by file.
    pub fn among(
        built_ins: &[BuiltIn],
        problems: &Path,
        name: &str,
        viewpoint: &Viewpoint,
    ) -> Self {
        let mut folder = Self {
            name: name.to_owned(),
            path: problems.join(name),
            built_in: built_ins.iter().find(|known| known.name == name).cloned(),
            viewpoint: viewpoint.clone(),
        };
        if folder.built_in.is_some() && folder.is_a_whole_problem() {
            folder.built_in = None;
        }
        folder
    }

    /// Whether the workspace's files need nothing from a built-in problem: they have their own
    /// `problem.toml`, a statement or cases other than `custom.toml`, and each reference that is named.
    fn is_a_whole_problem(&self) -> bool {
        if !self.path.join(MANIFEST).exists() {
            return false;
        }
        let named: NamedReferences = match self.read(MANIFEST) {
            Ok(Some(source)) if source.shipped => return false,
            // A file that does not parse is reported when the problem is loaded.
            Ok(Some(source)) => toml::from_str(&source.text).unwrap_or_default(),
            _ => NamedReferences::default(),
        };
        let alone = Self {
            built_in: None,
            ..self.clone()
        };
        let has_content = self.path.join("statement.md").exists()
            || alone
                .list("cases")
                .iter()
                .any(|it| it != "cases/custom.toml");
        let mut references = named.reference.iter().chain(&named.oracle);
        has_content && references.all(|name| alone.reference_named(name).is_some())
    }

    /// The file in `reference/` that has this name, with or without its ending. An approach has one
    /// name in every language, so a bare name means its Rust, or else its Python.
    pub fn reference_named(&self, name: &str) -> Option<String> {
        let is_it = |file: &String| {
            file.strip_prefix("reference/")
                .is_some_and(|file| file == name || file.split('.').next() == Some(name))
        };
        let found = self.list("reference").into_iter().filter(is_it);
        found.min_by_key(|file| (!file.ends_with(".rs"), !file.ends_with(".py")))
    }

    /// The built-in problem that this folder extends. A user's own problem extends none.
    pub fn built_in(&self) -> Option<&BuiltIn> {
        self.built_in.as_ref()
    }

    /// How a message names `file` within the folder, or the folder itself if `file` is empty.
    pub fn shown(&self, file: &str) -> String {
        let path: PathBuf = self.path.join(file).components().collect();
        self.viewpoint.show(&path)
    }

    /// Where the workspace would have `file`. Nowhere, for a folder that is only shipped.
    fn place_of(&self, file: &str) -> Option<PathBuf> {
        let has_place = !self.path.as_os_str().is_empty();
        has_place.then(|| self.path.join(file))
    }

    /// The file as floodmark ships it, whatever the workspace lays over it.
    pub fn read_shipped(&self, file: &str) -> Result<Option<Source>> {
        let found = |it: &BuiltIn| Some((it.file(file)?, it.path_of(file)));
        let Some((bytes, name)) = self.built_in().and_then(found) else {
            return Ok(None);
        };
        Ok(Some(Source {
            text: text::decode(bytes, &name)?,
            name,
            path: None,
            shipped: true,
        }))
    }

    pub fn read(&self, file: &str) -> Result<Option<Source>> {
        let shipped = self.read_shipped(file)?;
        let Some(path) = self.place_of(file).filter(|path| path.exists()) else {
            return Ok(shipped);
        };
        let mut source = Source::read(&path, &self.viewpoint)?;
        source.shipped = shipped.is_some_and(|shipped| shipped.text == source.text);
        Ok(Some(source))
    }

    /// The files directly in a subfolder, as `subfolder/name`, sorted.
    pub fn list(&self, subfolder: &str) -> Vec<String> {
        let prefix = format!("{subfolder}/");
        let on_disk = self
            .place_of(subfolder)
            .into_iter()
            .flat_map(std::fs::read_dir)
            .flatten()
            .flatten()
            .filter(|entry| entry.path().is_file())
            .filter_map(|entry| entry.file_name().into_string().ok())
            .filter(|name| !is_clutter(name))
            .map(|name| format!("{prefix}{name}"));
        let embedded = self.built_in.iter().flat_map(BuiltIn::files);
        let embedded = embedded
            .map(str::to_owned)
            .filter(|name| name.starts_with(&prefix));
        Vec::from_iter(BTreeSet::from_iter(on_disk.chain(embedded)))
    }

    pub fn read_all(&self, subfolder: &str, wanted: impl Fn(&str) -> bool) -> Result<Vec<Source>> {
        self.list(subfolder)
            .iter()
            .filter(|file| wanted(file))
            .filter_map(|file| self.read(file).transpose())
            .collect()
    }
}
