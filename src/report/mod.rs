//! Renders results for a terminal, as JSON, as JUnit and as HTML. Nothing here prints.

pub mod adopt;
pub mod advice;
pub mod agenda;
pub mod authoring;
pub mod bench;
pub mod cases;
pub mod doctor;
mod doubt;
pub mod draw;
pub mod here;
pub mod html;
pub mod hunt;
pub mod importing;
pub mod journal;
pub mod json;
pub mod junit;
pub mod markdown;
pub mod mock;
pub mod next;
pub mod passage;
pub mod places;
pub mod plan;
mod plot;
pub mod problem;
pub mod progress;
pub mod promises;
pub mod recall;
pub mod replay;
pub mod run;
pub mod setup;
pub mod stages;
pub mod table;
pub mod teaching;
pub mod trace;
pub mod verdict;
pub mod versions;

pub use advice::command;
pub use floodmark_engine::wording::amounts::{bytes, duration, ratio};
pub use floodmark_engine::wording::{notice, values};

pub fn indent(text: &str, by: usize) -> String {
    text.lines()
        .map(|line| {
            if line.is_empty() {
                "\n".to_owned()
            } else {
                format!("{:by$}{line}\n", "")
            }
        })
        .collect()
}

/// `text` as a line of its own.
pub fn line(text: impl AsRef<str>) -> String {
    format!("{}\n", text.as_ref())
}
