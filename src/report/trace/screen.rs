//! One step of a trace, laid out for a terminal.

use colored::Colorize;

use crate::report::passage::Terminal;
use floodmark_engine::wording::trace::{
    call_tree, caption, code_lines, ending, scene, source_line,
};
use floodmark_judge::trace::{Event, Trace};

/// The least and the most lines of source that are shown.
const SOURCE_LINES: [usize; 2] = [3, 25];
const MOST_CALLS: usize = 12;

/// The lines around the step's own.
fn source(trace: &Trace, at: usize, room: usize) -> Vec<String> {
    let (first, last) = code_lines(trace).into_inner();
    let step = &trace.steps[at];
    let start = step
        .line
        .saturating_sub(room / 2)
        .min((last + 1).saturating_sub(room))
        .max(first);
    let spell = |line: usize| {
        let suspect = if trace.suspects.contains(&line) {
            "!".red().bold()
        } else {
            " ".normal()
        };
        let code = source_line(trace, line);
        if line != step.line {
            return format!("  {}{suspect} {code}", format!("{line:>3}").dimmed());
        }
        let arrow = match step.event {
            Event::Call | Event::Line => '▶',
            Event::Turn => '↻',
            Event::Return => '◀',
        };
        format!(
            "{}{suspect} {}",
            format!("{arrow} {line:>3}").yellow().bold(),
            code.yellow().bold()
        )
    };
    (start..=last).take(room).map(spell).collect()
}

/// At most `height` lines. The source gets two fifths of them, so that it stays still as the
/// variables come and go.
pub fn screen(trace: &Trace, at: usize, height: usize) -> Vec<String> {
    let [least, most] = SOURCE_LINES;
    let mut lines = vec![caption(trace, at).bold().to_string()];
    lines.extend(source(trace, at, (height * 2 / 5).clamp(least, most)));
    let mut add = |text: String| {
        if !text.is_empty() {
            lines.push(String::new());
            lines.extend(text.trim_end().lines().map(str::to_owned));
        }
        height.saturating_sub(lines.len() + 1)
    };
    if at + 1 == trace.steps.len() {
        add(ending(trace).terminal());
    }
    let room = add(scene(trace, at).terminal());
    add(call_tree(trace, at, room.min(MOST_CALLS)).terminal());
    lines.truncate(height);
    lines
}
