//! The practice log: one JSON object a line, only ever appended to.

use std::io::{Read, Seek, SeekFrom, Write};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::Workspace;
use crate::disk;
use crate::error::{Error, IoContext, Result};

const FILE: &str = "history.jsonl";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Attempt {
        solution: String,
        digest: String,
        verdict: String,
        time_ratio: Option<f64>,
    },
    Hint,
    /// A fresh attempt was started by `review`.
    Review,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    #[serde(default = "first_version")]
    pub version: u32,
    pub time: DateTime<Utc>,
    pub problem: String,
    #[serde(flatten)]
    pub event: Event,
}

fn first_version() -> u32 {
    1
}

impl Entry {
    pub fn new(problem: &str, event: Event) -> Result<Self> {
        Ok(Self {
            version: VERSION,
            time: now()?,
            problem: problem.to_owned(),
            event,
        })
    }

    /// The same code with the same verdict is not another attempt.
    fn repeats(&self, earlier: &Self) -> bool {
        match (&self.event, &earlier.event) {
            (
                Event::Attempt {
                    solution,
                    digest,
                    verdict,
                    ..
                },
                Event::Attempt {
                    solution: s,
                    digest: d,
                    verdict: v,
                    ..
                },
            ) => self.problem == earlier.problem && (solution, digest, verdict) == (s, d, v),
            _ => false,
        }
    }
}

/// The present, or the moment that `FLOODMARK_NOW` gives.
pub fn now() -> Result<DateTime<Utc>> {
    let Ok(text) = std::env::var("FLOODMARK_NOW") else {
        return Ok(Utc::now());
    };
    text.parse().map_err(|_| {
        Error::new(
            format!("FLOODMARK_NOW is `{text}`, which is not a time"),
            "write it as 2026-01-31T09:00:00Z, or unset it",
        )
    })
}

#[derive(Default)]
pub struct History {
    pub entries: Vec<Entry>,
    /// The numbers of the lines that are torn, or from a later release.
    pub skipped: Vec<usize>,
}

fn parse(text: &str, wanted: impl Fn(&str) -> bool) -> History {
    let mut history = History::default();
    for (index, line) in text
        .lines()
        .enumerate()
        .filter(|(_, line)| !line.trim().is_empty() && wanted(line))
    {
        match serde_json::from_str::<Entry>(line.trim_start_matches('\u{feff}')) {
            Ok(entry) if entry.version <= VERSION => history.entries.push(entry),
            _ => history.skipped.push(index + 1),
        }
    }
    history
}

impl Workspace {
    pub fn history(&self) -> Result<History> {
        let path = self.state(FILE);
        if !path.exists() {
            return Ok(History::default());
        }
        let mut history = parse(
            &String::from_utf8_lossy(&std::fs::read(&path).doing("read", &path)?),
            |_| true,
        );
        history.entries.sort_by_key(|entry| entry.time);
        Ok(history)
    }

    /// Appends the entries that do not repeat an earlier attempt.
    pub fn record(&self, entries: &[Entry]) -> Result<()> {
        if entries.is_empty() {
            return Ok(());
        }
        let path = self.state(FILE);
        let mut file = disk::lock(&path)?;
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(0))
            .and_then(|_| file.read_to_end(&mut bytes))
            .doing("read", &path)?;
        let earlier = parse(&String::from_utf8_lossy(&bytes), |line| {
            entries.iter().any(|entry| line.contains(&entry.problem))
        })
        .entries;
        let fresh = entries
            .iter()
            .filter(|entry| !earlier.iter().any(|old| entry.repeats(old)));
        let lines: String = fresh
            .filter_map(|entry| serde_json::to_string(entry).ok())
            .map(|line| line + "\n")
            .collect();
        // A torn last line must not swallow the next one.
        let mend = if bytes.last().is_some_and(|&last| last != b'\n') && !lines.is_empty() {
            "\n"
        } else {
            ""
        };
        file.write_all(format!("{mend}{lines}").as_bytes())
            .doing("write", &path)
    }
}
