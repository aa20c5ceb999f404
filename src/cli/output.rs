//! Results to standard output; warnings, errors and progress to standard error.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use clap::ColorChoice;
use console::Color;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::report::advice::amended;
use crate::report::json;
use floodmark_model::error::{Error, IoContext, Result};
use floodmark_model::text::{inert, one_line};

/// The progress line that is showing, which other output must step around.
static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

fn around_bar<T>(write: impl FnOnce() -> T) -> T {
    match BAR.lock().unwrap_or_else(PoisonError::into_inner).as_ref() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// A reader that has gone, as `head` does, is no error: the job goes on and keeps its exit status.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout();
    match around_bar(|| {
        stdout
            .write_all(text.as_bytes())
            .and_then(|()| stdout.flush())
    }) {
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.doing("write to", "standard output"),
    }
}

/// Set once the command's JSON document is out, as a script expects no second one.
static HAS_DOCUMENT: AtomicBool = AtomicBool::new(false);

pub fn print_document(fields: impl Serialize) -> Result<()> {
    let text = json::document(fields).map_err(io::Error::from);
    let text = text.doing("write to", "standard output")?;
    HAS_DOCUMENT.store(true, Ordering::Relaxed);
    print(&text)
}

/// The document `{"version":1,"results":[...],"errors":[...]}`, printed a result at a time so that
/// the results need not all be in memory.
#[derive(Default)]
pub struct ResultsDocument {
    has_results: bool,
}

impl ResultsDocument {
    const OPENING: &str = r#"{"version":1,"results":["#;

    /// If printing fails, so does [`ResultsDocument::finish`], which reports it.
    pub fn add(&mut self, result: impl Serialize) {
        HAS_DOCUMENT.store(true, Ordering::Relaxed);
        let before = if self.has_results { "," } else { Self::OPENING };
        self.has_results = true;
        let _ = print(before).and_then(|()| print_json(result));
    }

    pub fn finish(self, errors: &[String]) -> Result<()> {
        HAS_DOCUMENT.store(true, Ordering::Relaxed);
        let opening = if self.has_results { "" } else { Self::OPENING };
        print(&format!(r#"{opening}],"errors":"#))?;
        print_json(errors)?;
        print("}\n")
    }
}

fn print_json(value: impl Serialize) -> Result<()> {
    let line = json::line(value).map_err(io::Error::from);
    print(line.doing("write to", "standard output")?.trim_end())
}

/// The document of a command that failed before it had one.
pub fn print_failure(message: &str) {
    if !HAS_DOCUMENT.load(Ordering::Relaxed) {
        // The message has been shown on standard error, so nothing is lost if this fails.
        let _ = print_document(serde_json::json!({"errors": [amended(message)]}));
    }
}

/// Standard error has its own colour setting, since it may go to a file when the results do not.
fn tell(label: &str, colour: Color, text: &str) {
    let label = console::style(label).fg(colour).bold().for_stderr();
    let _ = around_bar(|| writeln!(io::stderr(), "{label} {}", inert(&amended(text))));
}

/// Draws `lines`, cut to a screen of `columns`, over the `drawn` lines that were drawn before.
pub fn redraw(lines: &[String], columns: usize, drawn: &mut usize) -> Result<()> {
    let mut out = match std::mem::replace(drawn, lines.len()) {
        0 => String::new(),
        before => format!("\x1b[{before}A"),
    };
    for line in lines {
        let line = console::truncate_str(line, columns.saturating_sub(1), "");
        out += &format!("{line}\x1b[K\n");
    }
    print(&(out + "\x1b[J"))
}

pub fn error(text: &str) {
    tell("error:", Color::Red, text);
}

pub fn warn(text: &str) {
    tell("warning:", Color::Yellow, text);
}

pub fn note(text: &str) {
    tell("note:", Color::Cyan, text);
}

/// A quiet line on standard error, about work that is still going on.
pub fn aside(text: &str) {
    let text = console::style(text).dim().for_stderr();
    let _ = around_bar(|| writeln!(io::stderr(), "{text}"));
}

/// Sets each stream's colour. JSON never has any.
pub fn choose_colour(choice: ColorChoice, is_json: bool) {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let suits = |is_terminal: bool| match choice {
        ColorChoice::Auto => is_terminal && !is_refused && !is_json,
        ColorChoice::Always => !is_json,
        ColorChoice::Never => false,
    };
    colored::control::set_override(suits(io::stdout().is_terminal()));
    console::set_colors_enabled_stderr(suits(io::stderr().is_terminal()));
}

/// The terminal's columns.
pub fn full_width() -> usize {
    let size = console::Term::stdout().size_checked();
    size.map_or(80, |(_, columns)| usize::from(columns))
}

/// The columns that prose may take.
pub fn width() -> usize {
    full_width().clamp(20, 100)
}

/// Shows a step of the work, on a terminal alone. `done` runs from 0 to 1.
pub fn show_progress(step: &str, done: Option<f64>) {
    const STEPS: u64 = 1000;
    let mut showing = BAR.lock().unwrap_or_else(PoisonError::into_inner);
    let bar = showing.get_or_insert_with(|| ProgressBar::new(STEPS));
    if bar.is_hidden() {
        return;
    }
    let template = match done {
        Some(_) => "{bar:30} {wide_msg}",
        None => "{spinner} {wide_msg}",
    };
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style);
    }
    let is_new = bar.message().is_empty();
    bar.set_message(one_line(step));
    bar.set_position((done.unwrap_or_default() * STEPS as f64) as u64);
    if is_new {
        bar.enable_steady_tick(Duration::from_millis(120));
    }
}

pub fn clear_progress() {
    if let Some(bar) = BAR.lock().unwrap_or_else(PoisonError::into_inner).take() {
        bar.finish_and_clear();
    }
}

/// Refuses to replace a file, unless it has one of `endings` or is a report, which holds `mark`.
pub fn check_replaceable(path: &Path, mark: &str, endings: &[&str]) -> Result<()> {
    let ending = path.extension().unwrap_or_default();
    if !path.is_file() || endings.iter().any(|it| ending.eq_ignore_ascii_case(it)) {
        return Ok(());
    }
    let old = std::fs::read(path).unwrap_or_default();
    if old.is_empty() || String::from_utf8_lossy(&old).contains(mark) {
        return Ok(());
    }
    let what = format!(
        "{} exists, and is not a report of floodmark's",
        path.display()
    );
    Err(Error::new(what, "choose another name"))
}
