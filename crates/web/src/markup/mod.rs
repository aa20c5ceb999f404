//! Passages, drawings, plots and traces as HTML, for the workbench and the report alike.
//!
//! `maud` escapes all text, so a page may insert this markup as it is.

pub mod calendar;
mod figure;
pub mod markdown;
pub mod passage;
pub mod plot;
pub mod trace;

/// The style sheet for everything here.
pub const STYLE: &str = include_str!("markup.css");
