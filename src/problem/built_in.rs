//! The problems that `build.rs` embeds in the binary.

/// A built-in problem's folder.
#[derive(Debug)]
pub struct BuiltIn {
    pub name: &'static str,
    /// Each file's path within the folder, and its bytes.
    pub files: &'static [(&'static str, &'static [u8])],
}

pub static BUILT_IN: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/problems.rs"));

/// Users have laid single files over these, `problem.toml` among them, since the first release.
const FIRST_RELEASE: [&str; 20] = [
    "0001-two-sum",
    "0049-group-anagrams",
    "0102-level-order-traversal",
    "0127-word-ladder",
    "0146-lru-cache",
    "0200-number-of-islands",
    "0206-reverse-linked-list",
    "0210-course-schedule-ii",
    "0226-invert-binary-tree",
    "0286-walls-and-gates",
    "0417-pacific-atlantic",
    "0637-average-of-levels",
    "0909-snakes-and-ladders",
    "0994-rotting-oranges",
    "1091-shortest-path-in-binary-matrix",
    "1293-obstacle-elimination",
    "2258-escape-the-spreading-fire",
    "2814-escape-the-flood",
    "daves-on-fire",
    "island-backfire",
];

impl BuiltIn {
    pub fn file(&self, file: &str) -> Option<&'static [u8]> {
        let found = self.files.iter().find(|(name, _)| *name == file);
        found.map(|(_, bytes)| *bytes)
    }

    /// Whether it has always been built in, so that no user's problem can have had its name first.
    pub fn is_from_first_release(&self) -> bool {
        FIRST_RELEASE.contains(&self.name)
    }
}
