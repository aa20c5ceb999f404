//! Where the user stands, so that messages can name a file as briefly as the user would.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;

/// The folder from which paths are shown. A command line gives its current folder, and a page would
/// give the workspace. The default shows every path whole.
#[derive(Clone, Debug, Default)]
pub struct Viewpoint(Option<Arc<Path>>);

impl Viewpoint {
    pub fn at(folder: &Path) -> Self {
        Self(Some(folder.into()))
    }

    pub fn folder(&self) -> Option<&Path> {
        self.0.as_deref()
    }

    /// `path` as seen from here, where it lies below here. That has `/` on Windows too, since every shell
    /// there takes it, and Git Bash drops a `\`.
    pub fn show(&self, path: &Path) -> String {
        let below = self.folder().and_then(|here| path.strip_prefix(here).ok());
        let below = below.filter(|rest| !rest.as_os_str().is_empty());
        match below {
            Some(rest) => rest.to_string_lossy().replace(MAIN_SEPARATOR, "/"),
            None => path.display().to_string(),
        }
    }

    /// The whole path of a file that the user has named from here.
    pub fn resolve(&self, path: &Path) -> PathBuf {
        let whole = self.folder().unwrap_or(Path::new("")).join(path);
        // This drops each `.`, so that one file has one path.
        whole.components().collect()
    }
}

#[cfg(all(test, unix))]
#[test]
fn a_path_is_shortened_only_where_it_lies_below() {
    let viewpoint = Viewpoint::at("/a/b".as_ref());
    let shown = |path: &str| viewpoint.show(&viewpoint.resolve(path.as_ref()));
    assert_eq!(
        ["./c/d", "../x", "/a/x", "."].map(shown),
        ["c/d", "../x", "/a/x", "/a/b"]
    );
}
