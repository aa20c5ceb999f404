//! Making cases and problems: generating, stress testing and checking.

pub mod check;
pub mod checker;
mod expose;
mod freshness;
pub mod generate;
mod large;
mod mistake;
mod oracle;
pub mod scaffold;
mod search;
mod select;
mod sentinels;
pub mod stress;

/// Told what a long job is doing, for a progress line.
pub type Progress<'a> = &'a dyn Fn(&str);
