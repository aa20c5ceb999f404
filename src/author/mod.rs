//! Making cases and problems: generating, stress testing, checking and importing.

pub mod check;
pub mod generate;
pub mod import;
pub mod mix;
pub mod scaffold;
mod search;
mod select;
pub mod stress;

/// Told what a long job is doing, for a progress line.
pub type Progress<'a> = &'a dyn Fn(&str);
