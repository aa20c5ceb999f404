//! Results to standard output; warnings, errors and progress to standard error.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;
use clap::ColorChoice;
use console::Color;
use indicatif::{ProgressBar, ProgressStyle};

use crate::error::{Error, IoContext};
use crate::text::{inert, one_line};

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
    match around_bar(|| {
        io::stdout()
            .write_all(text.as_bytes())
            .and_then(|()| io::stdout().flush())
    }) {
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written.doing("write to", "standard output")?),
    }
}

/// Standard error has its own colour setting, since it may go to a file when the results do not.
fn tell(label: &str, colour: Color, text: &str) {
    let label = console::style(label).fg(colour).bold().for_stderr();
    let _ = around_bar(|| writeln!(io::stderr(), "{label} {}", inert(text)));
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

/// The columns that prose may take.
pub fn width() -> usize {
    console::Term::stdout()
        .size_checked()
        .map_or(80, |(_, columns)| usize::from(columns).clamp(20, 100))
}

/// A progress line, shown only on a terminal, and cleared when dropped.
pub struct Activity(ProgressBar);

impl Activity {
    pub fn new(template: &str) -> Self {
        let bar = ProgressBar::new(1000).with_style(
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
        );
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(120));
        }
        *BAR.lock().unwrap_or_else(PoisonError::into_inner) = Some(bar.clone());
        Self(bar)
    }

    pub fn spinner(message: &str) -> Self {
        let activity = Self::new("{spinner} {wide_msg}");
        activity.say(message);
        activity
    }

    pub fn say(&self, message: &str) {
        self.0.set_message(one_line(message));
    }

    /// `done` runs from 0 to 1.
    pub fn advance(&self, done: f64) {
        self.0.set_position((done * 1000.0) as u64);
    }
}

impl Drop for Activity {
    fn drop(&mut self) {
        self.0.finish_and_clear();
        *BAR.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}

/// Refuses a path for a report that would replace something other than an earlier report, which holds `mark`.
pub fn check_replaceable(path: &Path, mark: &str, endings: &[&str]) -> Result<()> {
    let named_so = path.extension().is_some_and(|ending| {
        endings
            .iter()
            .any(|known| ending.eq_ignore_ascii_case(known))
    });
    if path.is_file()
        && !named_so
        && std::fs::read(path)
            .is_ok_and(|old| !old.is_empty() && !String::from_utf8_lossy(&old).contains(mark))
    {
        return Err(Error::new(
            format!(
                "{} exists, and is not a report of floodmark's",
                path.display()
            ),
            "choose another name",
        )
        .into());
    }
    Ok(())
}
