//! Renders results for a terminal, as JSON, as JUnit and as HTML. Each function returns text; none prints.

pub mod bench;
pub mod diff;
pub mod draw;
pub mod html;
pub mod json;
pub mod junit;
pub mod markdown;
mod plot;
pub mod problem;
pub mod progress;
pub mod replay;
pub mod table;
pub mod verdict;
mod wording;

/// Three figures, and the unit that suits.
pub fn duration(nanos: f64) -> String {
    let (value, unit) = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")]
        .into_iter()
        .find(|(scale, _)| nanos >= *scale)
        .map_or((nanos, "ns"), |(scale, unit)| (nanos / scale, unit));
    format!("{} {unit}", figures(value))
}

pub fn bytes(count: u64) -> String {
    match count {
        0..1024 => format!("{count} B"),
        1024..1_048_576 => format!("{} KB", figures(count as f64 / 1024.0)),
        _ => format!("{} MB", figures(count as f64 / 1_048_576.0)),
    }
}

pub fn figures(value: f64) -> String {
    format!(
        "{value:.*}",
        if value < 10.0 {
            2
        } else {
            usize::from(value < 100.0)
        }
    )
}

pub fn ratio(value: f64) -> String {
    format!("{}×", figures(value))
}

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

/// A command line that a shell reads back as these words.
pub fn command(words: &[&str]) -> String {
    let quoted = words.iter().map(|word| {
        let word = crate::text::one_line(word);
        if word
            .chars()
            .all(|c| c.is_alphanumeric() || "-_./".contains(c))
            && !word.is_empty()
        {
            word
        } else {
            shlex::try_quote(&word).unwrap_or_default().into_owned()
        }
    });
    quoted.fold("floodmark".to_owned(), |line, word| {
        format!("{line} {word}")
    })
}

/// Without colour, for a file.
pub fn plain(text: &str) -> String {
    console::strip_ansi_codes(text).into_owned()
}
