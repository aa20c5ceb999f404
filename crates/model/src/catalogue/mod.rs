//! The files that floodmark ships: problems, lessons, study lists, checkers and precompiled references.
//!
//! The engine reads them through [`Catalogue`], and only the top package embeds them, so editing a
//! problem recompiles none of the engine.

mod loose;
mod pack;

use std::fmt::Debug;

pub use loose::LooseFiles;
pub use pack::Pack;

use crate::text;

/// A problem's folder is this and its name, as in `problems/0001-two-sum`.
pub const PROBLEMS: &str = "problems/";
/// A lesson's folder is this and its name. It holds a small problem, whose solution is the template.
pub const LESSONS: &str = "lessons/";
/// A page for each language, on what its library offers.
pub const LIBRARY: &str = "library";
pub const LISTS: &str = "lists";
pub const CHECKERS: &str = "checkers";
/// A file for each problem of LeetCode's whose statement the importer's general reader cannot read whole.
pub const READINGS: &str = "readings";

pub trait Catalogue: Debug + Send + Sync {
    /// The path of every folder, sorted.
    fn folders(&self) -> Vec<&str>;

    /// The path of every file within `folder`, sorted.
    fn files(&self, folder: &str) -> Vec<&str>;

    fn read(&self, folder: &str, file: &str) -> Option<Vec<u8>>;

    fn read_text(&self, folder: &str, file: &str) -> Option<String> {
        Some(text::decode_lossy(&self.read(folder, file)?))
    }
}
